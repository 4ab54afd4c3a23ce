#include "window/records/record_header.h"

#include "window/common/appearance.h"
#include "window/common/widgets.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QScopedValueRollback>
#include <QStandardItemModel>

namespace lightcone {

RecordHeader::RecordHeader(const ViewState& state, QWidget* parent)
    : QHeaderView(Qt::Horizontal, parent), state_(&state), titles_(new QStandardItemModel(this)) {
    setObjectName("recordHeader");
    setModel(titles_);
    setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    setTextElideMode(Qt::ElideRight);
    setSectionsMovable(true);
    connect(this, &QHeaderView::sectionMoved, this, &RecordHeader::columnsChanged);
    connect(this, &QHeaderView::sectionResized, this, [this](int section, int /*was*/, int width) {
        if (!isSharing_) {
            sections_.at(section).chosen = width;
            emit columnsChanged();
        }
    });
    connect(this, &QHeaderView::sectionHandleDoubleClicked, this,
            [this](int section) { resizeSection(section, sections_.at(section).needed); });
    connect(&state, &ViewState::changed, this, &RecordHeader::follow);
    keepStyled(this, [this] {
        sections_.clear();
        refresh();
    });
}

void RecordHeader::follow(Changes what) {
    if (what.testFlag(Change::Replaced)) {
        sections_.clear();
        chosenFields_.reset();
    }
    if (what.testFlag(Change::Layout)) { // Which a switch of language makes anew.
        refresh();
    }
}

QStringList RecordHeader::fields() const {
    return chosenFields_ ? *chosenFields_ : usualFields(*state_->layout());
}

void RecordHeader::refresh() {
    if (state_->layout()->rows() == nullptr) {
        return;
    }
    const std::vector<RecordColumn> columns = columnsOf(*state_->layout(), fields());
    if (!std::ranges::equal(columns, sections_, {}, {}, &Section::column)) {
        const QScopedValueRollback sharing(isSharing_, true);
        const std::vector<Section> before = std::exchange(sections_, {});
        for (const RecordColumn& column : columns) {
            const auto kept = std::ranges::find(before, column, &Section::column);
            sections_.push_back(kept != before.end() ? *kept : Section{.column = column});
        }
        titles_->clear();
        titles_->setColumnCount(static_cast<int>(sections_.size()));
    }
    for (Section& section : sections_) {
        measure(section);
    }
    word();
    shareWidth();
}

void RecordHeader::setStride(std::size_t stride) {
    if (stride != stride_) {
        stride_ = stride;
        word();
    }
}

void RecordHeader::word() {
    setAccessibleName(Tr::tr("Columns"));
    QStringList titles;
    for (const Section& section : sections_) {
        const bool saysStride = stride_ > 1 && section.column.kind == RecordColumn::Kind::Label;
        titles << (saysStride ? fill(Tr::tr("One record in %1; zoom in for all"), stride_) : section.column.title());
    }
    titles_->setHorizontalHeaderLabels(titles);
}

void RecordHeader::measure(Section& section) const {
    constexpr std::size_t sampled = 64;
    const Layout& layout = *state_->layout();
    double widest = 0;
    for (const EventId event : sampleOf(*layout.analysis, sampled)) {
        widest = std::max(widest, widthNeeded(layout, section.column, event));
    }
    // A match's label is bold, and the longest one is seldom in the sample.
    const double slack = section.column.kind == RecordColumn::Kind::Label ? 1.12 : 1;
    section.needed = std::max({section.needed, qCeil(widest * slack * Rows::zoom * textScale()),
                               fontMetrics().horizontalAdvance(section.column.title()) + scaled(16)});
}

/// Labels come first: they are whole if the view is wide enough, and what follows them may have to be scrolled to.
void RecordHeader::shareWidth() {
    const QScopedValueRollback sharing(isSharing_, true);
    const auto widthOf = [](const Section& section) {
        const int widest = section.column.kind == RecordColumn::Kind::Clock ? 480 : 190;
        return section.chosen.value_or(std::min(section.needed, scaled(widest)));
    };
    int before = 0;
    int after = 0;
    for (const Section& section : sections_) {
        before += section.column.kind < RecordColumn::Kind::Label ? widthOf(section) : 0;
        after += section.column.kind > RecordColumn::Kind::Label ? widthOf(section) : 0;
    }
    for (int index = 0; const Section& section : sections_) {
        const int room = std::max(width() - before, scaled(200));
        const int label = section.chosen.value_or(std::max(std::min(section.needed, room), room - after));
        resizeSection(index++, section.column.kind == RecordColumn::Kind::Label ? label : widthOf(section));
    }
    emit columnsChanged();
}

std::vector<PlacedColumn> RecordHeader::placed() const {
    const double zoom = Rows::zoom * textScale();
    std::vector<PlacedColumn> columns;
    for (int index = 0; const Section& section : sections_) {
        if (sectionViewportPosition(index) < width()) { // The table is a little wider than its header.
            columns.push_back(
                {.column = section.column, .left = sectionPosition(index) / zoom, .width = sectionSize(index) / zoom});
        }
        ++index;
    }
    return columns;
}

void RecordHeader::fillMenu(QMenu& menu) {
    constexpr std::size_t sampled = 5000;
    std::vector<EventId> sample = sampleOf(state_->analysis(), sampled);
    if (const auto event = state_->selection().focused<EventId>()) {
        sample.push_back(event); // However rare its fields are.
    }
    const QStringList shown = fields();
    QStringList offered = fieldsAmong(state_->analysis().trace(), sample) + shown;
    offered.removeDuplicates();
    for (const QString& field : offered) {
        QAction* action = menu.addAction(forMenu(field), this, [this, field] {
            QStringList chosen = fields();
            const qsizetype removed = chosen.removeAll(field);
            chosenFields_ = removed > 0 ? chosen : chosen + QStringList{field};
            refresh();
            if (removed == 0) {
                const RecordColumn added{.kind = RecordColumn::Kind::Field, .field = field};
                emit fieldAdded(
                    static_cast<int>(std::ranges::find(sections_, added, &Section::column) - sections_.begin()));
            }
        });
        action->setCheckable(true);
        action->setChecked(shown.contains(field));
    }
    if (offered.isEmpty()) {
        menu.addAction(Tr::tr("The records have no fields"))->setEnabled(false);
    }
}

void RecordHeader::resizeEvent(QResizeEvent* event) {
    QHeaderView::resizeEvent(event);
    shareWidth();
}

void RecordHeader::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fillMenu(*menu);
    menu->popup(event->globalPos());
}

} // namespace lightcone
