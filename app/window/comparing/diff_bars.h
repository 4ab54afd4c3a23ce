#pragma once

#include "window/comparing/diff_session.h"

class QWidget;

/// The controls of a comparison. Each keeps itself in step with the session.
namespace lightcone {

/// What is ignored, and what counts.
QWidget* makeLeniencyBar(DiffSession& session);
/// Names the run on that side, and chooses another.
QWidget* makeRunBar(DiffSession& session, diff::Side side);

} // namespace lightcone
