#include "window/teaching/lesson_gallery.h"

#include "analysis/teaching/quotes.h"
#include "diagram/draw/shapes.h"
#include "diagram/draw/thumbnail.h"
#include "diagram/scene/painter.h"
#include "diagram/scene/prose.h"
#include "window/common/appearance.h"
#include "window/common/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace lightcone {
namespace {

constexpr QSize cardSize(296, 250);
/// An item's index among the lessons. A chapter's heading has none.
constexpr int lessonRole = Qt::UserRole;
constexpr int finishedRole = Qt::UserRole + 1;

/// A lesson's diagram above its title and its opening.
Scene cardOf(const Execution& lesson, int number) {
    const Theme& theme = currentTheme();
    const AnalysisPtr analysis = analyse(lesson);
    Scene card;
    card.addFitted(thumbnailOf(analysis, theme), {20, 18, cardSize.width() - 40.0, 112});
    Prose prose(card, theme, {20, 138}, cardSize.width() - 40);
    const auto shown = [](const Text& text) { return printable(fromUtf8(text.in(currentLanguage().code))); };
    prose.add(fill("%1. %2", number, shown(lesson.trace().preamble().title)), 14, theme.ink, typeface::Weight::Bold);
    prose.skip(2);
    if (const auto opening = lesson.trace().remarks({}); !opening.empty()) {
        prose.add(wordsOf(*analysis, opening.front()), 12, theme.muted);
    }
    return card;
}

void paintFinishedMark(QPainter& painter) {
    const Theme& theme = currentTheme();
    const QPointF centre(cardSize.width() - 22, 22);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.paper, 2));
    painter.setBrush(theme.after);
    painter.drawEllipse(centre, 11, 11);
    painter.drawPolyline(QPolygonF{{-5, 0}, {-1.5, 4}, {5, -4}}.translated(centre));
}

/// Draws a card only once it comes into view.
class CardDelegate final : public QStyledItemDelegate {
public:
    CardDelegate(const std::vector<Lesson>& lessons, QListWidget* list)
        : QStyledItemDelegate(list), lessons_(&lessons), list_(list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        // A heading leaves no room for a card beside it.
        return index.data(lessonRole).isValid() ? cardSize : QSize(list_->viewport()->width() - 24, scaled(42));
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        if (index.data(lessonRole).isValid()) {
            painter->translate(option.rect.topLeft());
            paintCard(*painter, index, option.state.testFlag(QStyle::State_Selected));
        } else {
            QFont font = option.font;
            font.setBold(true);
            font.setPixelSize(scaled(16));
            painter->setFont(font);
            painter->setPen(currentTheme().ink);
            painter->drawText(option.rect.adjusted(8, 0, 0, -2), Qt::AlignBottom, index.data().toString());
        }
        painter->restore();
    }

private:
    void paintCard(QPainter& painter, const QModelIndex& index, bool isSelected) const {
        const Theme& theme = currentTheme();
        const Lesson& lesson = (*lessons_)[index.data(lessonRole).toUInt()];
        if (!cards_.contains(&lesson)) {
            cards_.emplace(&lesson, cardOf(lesson.reading.execution, lesson.number));
        }
        const Stroke edge{.colour = isSelected ? theme.before : theme.border, .width = isSelected ? 2.0 : 1.0};
        lightcone::paint(painter, {{Box{.rect = QRectF({}, cardSize).adjusted(6.5, 6.5, -6.5, -6.5),
                                        .radius = 10,
                                        .stroke = edge,
                                        .fill = theme.paper}}});
        lightcone::paint(painter, cards_.at(&lesson));
        if (index.data(finishedRole).toBool()) {
            paintFinishedMark(painter);
        }
    }

    const std::vector<Lesson>* lessons_;
    const QListWidget* list_;
    mutable std::map<const Lesson*, Scene> cards_;
};

QStringList chapterChoices() {
    QStringList titles{Tr::tr("All chapters")};
    for (const Chapter& chapter : chapters()) {
        titles << chapter.title();
    }
    return titles;
}

} // namespace

LessonGallery::LessonGallery(QWidget* parent)
    : QDialog(parent), lessons_(readLessons()), search_(new QLineEdit),
      chapter_(makeComboBox("chapter", chapterChoices)), list_(new QListWidget),
      footnote_(new TextLabel("footnote", "muted")),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel)) {
    setWindowTitle(Tr::tr("Lessons"));
    search_->setObjectName("lessonSearch");
    search_->setPlaceholderText(Tr::tr("Search the lessons"));
    search_->setAccessibleName(search_->placeholderText());
    search_->setClearButtonEnabled(true);
    chapter_->setAccessibleName(Tr::tr("Chapter"));
    chapter_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    list_->setObjectName("gallery");
    list_->setItemDelegate(new CardDelegate(lessons_, list_));
    list_->setViewMode(QListView::IconMode);
    list_->setMovement(QListView::Static);
    list_->setResizeMode(QListView::Adjust);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setFrameShape(QFrame::NoFrame);
    connect(search_, &QLineEdit::textChanged, this, &LessonGallery::fillList);
    connect(chapter_, &QComboBox::currentIndexChanged, this, &LessonGallery::fillList);
    connect(list_, &QListWidget::itemDoubleClicked, this, &LessonGallery::accept);
    connect(buttons_, &QDialogButtonBox::accepted, this, &LessonGallery::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* head = new QHBoxLayout;
    head->addWidget(search_, 1);
    head->addWidget(chapter_);
    auto* foot = new QHBoxLayout;
    foot->addWidget(footnote_, 1);
    foot->addWidget(buttons_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(head);
    column->addWidget(list_);
    column->addLayout(foot);
    resize((3 * cardSize.width()) + 52, 690);
    fillList();
    search_->setFocus();
}

void LessonGallery::fillList() {
    list_->clear();
    std::optional<std::size_t> headed;
    for (std::size_t index = 0; index < lessons_.size(); ++index) {
        const Lesson& lesson = lessons_[index];
        const int wanted = chapter_->currentIndex() - 1;
        if ((wanted >= 0 && std::cmp_not_equal(wanted, lesson.chapter)) || !lesson.matches(search_->text())) {
            continue;
        }
        if (headed != lesson.chapter) {
            headed = lesson.chapter;
            (new QListWidgetItem(chapters()[lesson.chapter].title(), list_))->setFlags(Qt::NoItemFlags);
        }
        const Text& title = lesson.reading.execution.trace().preamble().title;
        auto* item = new QListWidgetItem(fromUtf8(title.in(currentLanguage().code)), list_);
        item->setData(lessonRole, static_cast<uint>(index));
        if (LessonProgress::isFinished(lesson)) {
            item->setData(finishedRole, true);
            item->setData(Qt::AccessibleDescriptionRole, Tr::tr("Finished"));
            item->setToolTip(Tr::tr("Finished"));
        }
    }
    list_->setCurrentRow(1); // Below the first heading.
    list_->scrollToTop();
    buttons_->button(QDialogButtonBox::Open)->setEnabled(headed.has_value());
    footnote_->setWords(headed ? Tr::tr("A lesson opens as a copy, which you are free to edit.")
                               : Tr::tr("No lesson has all these words."));
}

void LessonGallery::accept() {
    if (list_->currentItem() != nullptr && list_->currentItem()->data(lessonRole).isValid()) {
        QDialog::accept();
    }
}

const Lesson& LessonGallery::chosen() const {
    return lessons_[list_->currentItem()->data(lessonRole).toUInt()];
}

} // namespace lightcone
