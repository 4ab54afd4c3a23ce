#include "window/files/pattern_dialog.h"

#include "import/log/advice/pattern_maker.h"
#include "import/log/log_faults.h"
#include "import/open.h"
#include "language/faults.h"
#include "notation/logged.h"
#include "window/common/appearance.h"
#include "window/common/widgets.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>
#include <QTextBlock>
#include <QVBoxLayout>

namespace lightcone {
namespace {

/// The source's own, or else one made from its lines.
QString firstPatternOf(const Source& source, const QByteArray& start) {
    const QString usual = R"((?<host>\S+) (?<clock>\{.*\})\n(?<event>.*))";
    if (!source.pattern.isEmpty()) {
        return source.pattern;
    }
    const Fallible<Reading> read =
        openSource({.paths = {filesOf(source).front()}, .text = start, .correction = source.correction});
    const auto* unread = read ? nullptr : read.error().cause.as<faults::NotALog>();
    const QString made = read ? patternFor(read->provenance.shown, start.toStdString()) : QString();
    const QString offered = unread != nullptr ? unread->pattern : made;
    return offered.isEmpty() ? usual : offered;
}

QStringList cellsOfRecord(const Reading& reading, EventId record) {
    const Records& log = reading.execution.trace().records();
    const Trace& trace = reading.execution.trace();
    QStringList fields;
    for (const auto& [name, value] : log.fields(record)) {
        fields << fromUtf8(name) + '=' + fromUtf8(value);
    }
    return {asText(log.position(record).line), fromUtf8(trace.process(trace.processOf(record)).name),
            spellLoggedClock(trace, record), fromUtf8(trace.label(record, {})), fields.join(", ")};
}

} // namespace

bool PatternDialog::ask(Source& source, QWidget* parent) {
    PatternDialog dialog(source, parent);
    const bool isAccepted = dialog.exec() == QDialog::Accepted;
    if (isAccepted) {
        source.pattern = dialog.pattern_->text();
        source.correction.reset();
    }
    return isAccepted;
}

PatternDialog::PatternDialog(const Source& source, QWidget* parent)
    : QDialog(parent), sample_(startOf(source)), pattern_(new QLineEdit), text_(new QPlainTextEdit),
      records_(new QTableWidget(0, 5)), summary_(new TextLabel("patternSummary", "strong")),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel)) {
    setWindowTitle(Tr::tr("Pattern"));
    resize(860, 600);
    auto* help = new TextLabel(
        [] {
            return Tr::tr("Write a regular expression for one record, with the groups host, clock and event. Other "
                          "named groups become fields. With none, the layout is recognised.");
        },
        "muted");
    help->setBuddy(pattern_);
    pattern_->setObjectName("pattern");
    pattern_->setText(firstPatternOf(source, sample_));
    text_->setPlainText(QString::fromUtf8(sample_));
    text_->setReadOnly(true);
    text_->setLineWrapMode(QPlainTextEdit::NoWrap);
    text_->setAccessibleName(Tr::tr("The start of the log"));
    records_->setObjectName("records");
    records_->setHorizontalHeaderLabels(
        {Tr::tr("Line"), Tr::tr("Process"), Tr::tr("Vector"), Tr::tr("Label"), Tr::tr("Fields")});
    records_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    records_->setTabKeyNavigation(false);
    records_->setWordWrap(false);
    records_->verticalHeader()->hide();
    records_->horizontalHeader()->setStretchLastSection(true);
    for (int column = 0; const int width : {56, 120, 220, 240}) {
        records_->setColumnWidth(column++, width);
    }
    auto* column = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{help, pattern_, summary_, text_, records_, buttons_}) {
        column->addWidget(part);
    }
    connect(pattern_, &QLineEdit::textChanged, this, &PatternDialog::preview);
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    preview();
}

void PatternDialog::preview() {
    constexpr std::size_t mostListed = 200;
    const Fallible<Reading> read = openSource({.paths = {"sample.log"}, .text = sample_, .pattern = pattern_->text()});
    const std::size_t count = read ? read->execution.trace().records().size() : 0;
    summary_->setWords(read ? fill(Tr::tr("Records in the start of the log: %1."), count) : sentenceOf(read.error()));
    // The first record may lie beyond the sample.
    buttons_->button(QDialogButtonBox::Open)
        ->setEnabled(read || read.error().cause.is<faults::PatternMatchesNothing>());
    records_->setRowCount(static_cast<int>(std::min(count, mostListed)));
    QList<QTextEdit::ExtraSelection> marks;
    for (int row = 0; row < records_->rowCount(); ++row) {
        const QStringList cells = cellsOfRecord(*read, EventId(row));
        for (int column = 0; column < cells.size(); ++column) {
            records_->setItem(row, column, new QTableWidgetItem(printable(cells[column])));
        }
        QTextEdit::ExtraSelection& mark = marks.emplace_back();
        mark.cursor = QTextCursor(text_->document()->findBlockByNumber(cells.front().toInt() - 1));
        mark.format.setBackground(currentTheme().tint(currentTheme().before, 0.15F));
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    text_->setExtraSelections(marks);
}

} // namespace lightcone
