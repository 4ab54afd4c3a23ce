#include "window/teaching/lessons.h"

#include "diagram/draw/compose.h"
#include "diagram/draw/shapes.h"
#include "diagram/scene/painter.h"
#include "diagram/scene/prose.h"
#include "import/open.h"
#include "window/common/appearance.h"
#include "window/common/widgets.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace lightcone {
namespace {

constexpr QSize cardSize(296, 250);

/// A lesson's diagram, lit as at its first comparison or cut, above its title and its opening.
Scene cardOf(const Execution& lesson, int number) {
    const Theme& theme = currentTheme();
    const LayoutPtr layout = layOut(analyse(lesson), {}, {.density = Density::Compact});
    Staging staging;
    for (const auto& [event, remarks] : lesson.trace().remarks()) {
        for (const Remark& remark : remarks) {
            if (!remark.cut.empty()) {
                staging = {.cut = Cut::through(lesson.order(), remark.cut)};
            } else if (!remark.compared.empty() && !staging.cut) {
                staging.highlight = Highlight::of(*layout->analysis, remark.compared);
            }
        }
    }
    Scene picture = compose(*layout, staging, theme);
    // Words would be specks at this size.
    std::erase_if(picture.items, [](const Item& item) { return std::holds_alternative<Words>(item); });

    Scene card;
    card.addFitted(picture, {20, 18, cardSize.width() - 40.0, 112});
    Prose prose(card, theme, {20, 138}, cardSize.width() - 40);
    const auto shown = [](const Text& text) { return printable(fromUtf8(text.in(currentLanguage().code))); };
    prose.add(fill("%1. %2", number, shown(lesson.trace().preamble().title)), 14, theme.ink, typeface::Weight::Bold);
    prose.skip(2);
    prose.add(shown(lesson.trace().remarks({}).front().text), 12, theme.muted);
    return card;
}

class CardDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void add(Scene card) { cards_.push_back(std::move(card)); }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return cardSize;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Theme& theme = currentTheme();
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const Stroke edge{.colour = selected ? theme.before : theme.border, .width = selected ? 2.0 : 1.0};
        painter->save();
        painter->translate(option.rect.topLeft());
        lightcone::paint(*painter, {{Box{.rect = QRectF({}, cardSize).adjusted(6.5, 6.5, -6.5, -6.5),
                                         .radius = 10,
                                         .stroke = edge,
                                         .fill = theme.paper}}});
        lightcone::paint(*painter, cards_[index.row()]);
        painter->restore();
    }

private:
    std::vector<Scene> cards_;
};

} // namespace

QStringList lessonPaths() {
    QStringList paths;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
        paths << file.filePath();
    }
    return paths;
}

LessonGallery::LessonGallery(QWidget* parent) : QDialog(parent), list_(new QListWidget) {
    setWindowTitle(Tr::tr("Lessons"));
    auto* cards = new CardDelegate(list_);
    list_->setObjectName("gallery");
    list_->setItemDelegate(cards);
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setFrameShape(QFrame::NoFrame);
    for (const QString& path : lessonPaths()) {
        const Execution lesson = openTrace(path).value().execution;
        cards->add(cardOf(lesson, list_->count() + 1));
        list_->addItem(fromUtf8(lesson.trace().preamble().title.in(currentLanguage().code)));
    }
    list_->setCurrentRow(0);
    connect(list_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* foot = new QHBoxLayout;
    foot->addWidget(
        new TextLabel([] { return Tr::tr("A lesson opens as a copy, which you are free to edit."); }, "muted"), 1);
    foot->addWidget(buttons);
    auto* column = new QVBoxLayout(this);
    column->addWidget(list_);
    column->addLayout(foot);
    resize((3 * cardSize.width()) + 52, 660);
}

Reading LessonGallery::chosen() const {
    return openTrace(lessonPaths()[list_->currentRow()]).value();
}

} // namespace lightcone
