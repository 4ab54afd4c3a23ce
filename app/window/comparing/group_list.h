#pragma once

class QWidget;

namespace lightcone {

class DiffSession;

/// The session's groups of executions, while it has any. Choosing one compares it with its usual one.
QWidget* makeGroupList(DiffSession& session);

} // namespace lightcone
