#pragma once

#include "document/what_if.h"
#include "window/view/diagram_view.h"

#include <functional>

namespace lightcone {

/// A diagram in Present. It keeps what is being talked about in view, and takes what-ifs.
class SlideView : public DiagramView {
    Q_OBJECT
public:
    /// Returns false for a key that it does not know.
    using Keys = std::function<bool(int key)>;

    SlideView(const WhatIf& whatIf, const Keys& keys);

    void aim(bool glides);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    const WhatIf* whatIf_;
};

} // namespace lightcone
