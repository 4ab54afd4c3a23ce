#pragma once

class QBoxLayout;
class QMainWindow;
class QMenu;
class QSplitter;
class QTabWidget;
class QToolBar;

namespace lightcone {

class DiagramView;
class Document;
class Editor;
class ViewState;

/// The places in a main window where a feature puts its actions and panels.
struct Shell {
    QMainWindow* window = nullptr;
    Editor* editor = nullptr;
    Document* document = nullptr; ///< The editor's, as is the state.
    ViewState* state = nullptr;
    DiagramView* view = nullptr;
    QMenu* fileMenu = nullptr;
    QMenu* editMenu = nullptr;
    QMenu* viewMenu = nullptr;
    QToolBar* toolBar = nullptr;
    QSplitter* besideView = nullptr;
    QTabWidget* panels = nullptr;
    QBoxLayout* belowView = nullptr;
};

} // namespace lightcone
