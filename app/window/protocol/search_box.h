#pragma once

#include "document/editor.h"
#include "window/protocol/failure_search.h"

#include <QTimer>
#include <QWidget>

#include <array>

class QProgressBar;
class QPushButton;
class QSpinBox;

namespace lightcone {

class CheckList;
class TextLabel;

/// Find a failure: its bounds, its progress and its report. A failure becomes the document, as one step of undo.
class SearchBox : public QWidget {
    Q_OBJECT
public:
    explicit SearchBox(Editor& editor);

signals:

    /// The document is now a scenario that breaks it.
    void opened(const QString& property);

private:
    using EnactmentPtr = std::shared_ptr<const protocol::Enactment>;

    void addBounds();
    void follow(Changes what);
    void offerDefaults(const protocol::Claims& claims);
    void startOrCancel();
    void take(const Fallible<protocol::SearchResult>& result);
    void showProgress();
    void showReport();

    Editor* editor_;
    FailureSearch* search_;
    QPushButton* find_;
    QPushButton* unfold_;
    QWidget* bounds_;
    std::array<QSpinBox*, 4> counts_{};
    CheckList* properties_;
    QProgressBar* bar_;
    TextLabel* verdict_;
    TextLabel* coverage_;
    QTimer poll_;
    std::optional<protocol::Claims> offered_; ///< What the defaults were taken from.
    EnactmentPtr searched_;
    EnactmentPtr subject_; ///< What the search or its report is about. They go once the document is something else.
    std::optional<Fallible<protocol::SearchResult>> result_;
    bool wasInterrupted_ = false;
};

} // namespace lightcone
