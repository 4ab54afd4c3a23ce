#include "window/protocol/memory_view.h"

#include "analysis/protocols/doings.h"
#include "window/common/appearance.h"
#include "window/common/widgets.h"
#include "window/protocol/logs_view.h"
#include "window/teaching/narration_view.h"

#include <QVBoxLayout>

#include <algorithm>

namespace lightcone {
namespace {

TextLabel* makeInset(const char* name) {
    auto* label = new TextLabel(name, "inset");
    label->setTextFormat(Qt::RichText);
    return label;
}

QString mutedHtml(const QString& words) {
    return fill("<span style='color:%1'>%2</span>", currentTheme().muted.name(), words.toHtmlEscaped());
}

/// Empty if the table is, and was.
QString tableHtml(const QString& title, std::string_view table, std::string_view before) {
    constexpr qsizetype longestUnbroken = 30;
    QStringList entries = entriesOf(table, before);
    for (QString& entry : entries) {
        entry = htmlOf(entry.size() <= longestUnbroken ? entry.replace(u' ', QChar::Nbsp) : breakable(entry));
    }
    return entries.isEmpty() ? QString() : mutedHtml(title) + "&nbsp; " + entries.join(",&nbsp; ");
}

QString memoryHtml(const QString& process, const protocol::Step* step, const protocol::Memory* before) {
    static const protocol::Memory blank;
    const protocol::Memory& memory = step != nullptr ? step->reaction.memory : blank;
    before = before != nullptr ? before : &memory;
    const bool isDown = step != nullptr && step->input && step->input->name == protocol::crashInput;
    QStringList lines{isDown ? mutedHtml(Tr::tr("is down")) : tableHtml("state", memory.state, before->state),
                      tableHtml("disk", memory.disk, before->disk)};
    lines.removeAll({});
    return "<b>" + htmlOf(breakable(process)) + "</b>&nbsp; " +
           (lines.isEmpty() ? mutedHtml(Tr::tr("remembers nothing")) : lines.join("<br>"));
}

} // namespace

MemoryView::MemoryView(const ViewState& state, CurrentStep& current)
    : state_(&state), current_(&current), message_(makeInset("packet")), moment_(new TextLabel("moment", "heading")),
      lines_(new TextLabel("linesRun", "muted")), logs_(new LogsView), logsKey_(new TextLabel("logsKey", "muted")) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    for (QWidget* part : std::initializer_list<QWidget*>{message_, moment_, lines_, logs_, logsKey_}) {
        column->addWidget(part);
    }
    connect(&current, &CurrentStep::changed, this, &MemoryView::refresh);
}

void MemoryView::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void MemoryView::refresh() {
    const Analysis& analysis = state_->analysis();
    const auto& enactment = analysis.trace().enactment();
    if (!isVisible() || !enactment) {
        return;
    }
    showMessage();
    const std::optional<std::size_t> played = current_->played();
    const EventId event = current_->lastEvent();
    const protocol::Step* step = event ? &enactment->stepOf(event) : nullptr;
    if (step != nullptr) {
        moment_->setWords(fill(Tr::tr("At %1 ms: %2"), step->at, occasionOf(analysis, event)));
    } else {
        moment_->setWords(played ? Tr::tr("At the start") : Tr::tr("At the end. Click an event to look earlier."));
    }
    const std::vector<int>& lines = current_->lines();
    lines_->setWords(lines.empty() ? QString() : fill(Tr::tr("Lines that ran: %1"), spellLines(lines)));
    const std::vector<ReplicatedLog> logs = logsOf(analysis, played);
    const bool hasEntries = std::ranges::any_of(logs, [](const ReplicatedLog& log) { return !log.entries.empty(); });
    logs_->present(logs);
    logsKey_->setWords(hasEntries ? Tr::tr("Term and value. A solid box is committed.") : QString());
    showMemories(played.value_or(analysis.timeline().events().size()), step);
}

void MemoryView::showMessage() {
    const auto message = state_->selection().focused<MessageId>();
    message_->setText(message ? htmlOf(breakable(particularsOf(state_->analysis(), message).join('\n'))) : QString());
    message_->setVisible(static_cast<bool>(message));
    const bool isNew = std::exchange(shownMessage_, message) != message;
    if (isNew && message) {
        emit shown(message_);
    }
}

void MemoryView::showMemories(std::size_t played, const protocol::Step* current) {
    static const protocol::Memory blank;
    const Analysis& analysis = state_->analysis();
    const protocol::Run& run = analysis.trace().enactment()->run;
    const std::vector<const protocol::Step*> latest = latestSteps(analysis, played);
    while (memories_.size() < latest.size()) {
        layout()->addWidget(memories_.emplace_back(makeInset("memory")));
    }
    QStringList texts;
    for (std::size_t process = 0; process < latest.size(); ++process) {
        const QString name = analysis.laneName(process);
        if (current != nullptr && current->process == process) {
            // First, or on a small screen what has changed would be out of sight.
            texts.prepend(
                memoryHtml(name, current, current->previous ? &run.steps[*current->previous].reaction.memory : &blank));
        } else {
            texts.append(memoryHtml(name, latest[process], nullptr));
        }
    }
    for (qsizetype index = 0; TextLabel * label : memories_) {
        label->setText(texts.value(index));
        label->setVisible(index < texts.size());
        ++index;
    }
}

} // namespace lightcone
