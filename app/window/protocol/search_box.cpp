#include "window/protocol/search_box.h"

#include "analysis/protocols/coverage.h"
#include "language/faults.h"
#include "notation/writing/scenario_spelling.h"
#include "window/common/widgets.h"
#include "window/protocol/check_list.h"

#include <QFormLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

namespace lightcone {
namespace {

struct BoundField {
    const char* name = nullptr;
    Phrase title = nullptr;
    std::size_t protocol::Bounds::* count = nullptr;
};

constexpr auto boundFields = std::to_array<BoundField>({
    {"losses", [] { return Tr::tr("Lost messages"); }, &protocol::Bounds::losses},
    {"duplicates", [] { return Tr::tr("Duplicated messages"); }, &protocol::Bounds::duplicates},
    {"crashes", [] { return Tr::tr("Crashes"); }, &protocol::Bounds::crashes},
    {"timeouts", [] { return Tr::tr("Timeouts"); }, &protocol::Bounds::timeouts},
});

} // namespace

SearchBox::SearchBox(Editor& editor)
    : editor_(&editor), search_(new FailureSearch(this)),
      find_(makeButton(
          "findFailure", [] { return Tr::tr("Find a failure"); }, [this] { startOrCancel(); })),
      unfold_(makeButton(
          "bounds", [] { return Tr::tr("Bounds"); }, [this] { bounds_->setVisible(unfold_->isChecked()); })),
      bounds_(new QWidget), properties_(new CheckList("sought")), bar_(new QProgressBar),
      verdict_(new TextLabel("searchVerdict", "strong")), coverage_(new TextLabel("coverage", "muted")) {
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(find_, 1);
    buttons->addWidget(unfold_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(5);
    column->addLayout(buttons);
    for (QWidget* part : std::initializer_list<QWidget*>{bar_, verdict_, coverage_, bounds_}) {
        column->addWidget(part);
    }
    addBounds();
    unfold_->setCheckable(true);
    bar_->setObjectName("searchProgress");
    bar_->setRange(0, 0); // Nobody knows how many states there are before they are counted.
    bar_->setFixedHeight(6);
    bar_->setTextVisible(false);
    nameParts(bar_, [] { return Tr::tr("Searching..."); });

    poll_.setInterval(100);
    connect(&poll_, &QTimer::timeout, this, &SearchBox::showProgress);
    connect(search_, &FailureSearch::finished, this, [this] { take(search_->result()); });
    connect(&editor.state(), &ViewState::changed, this, &SearchBox::follow);
    connect(properties_, &CheckList::clicked, this, &SearchBox::showReport);
    keepWorded(this, [this] { showReport(); });
}

void SearchBox::addBounds() {
    auto* form = new QFormLayout(bounds_);
    form->setContentsMargins({});
    form->setVerticalSpacing(3);
    form->addRow(new TextLabel([] { return Tr::tr("At most, in one schedule"); }, "heading"));
    for (std::size_t index = 0; const BoundField& field : boundFields) {
        auto* count = new QSpinBox;
        count->setObjectName(field.name);
        count->setMaximum(protocol::Bounds::most);
        addRow(*form, field.title, count);
        counts_.at(index++) = count;
    }
    form->addRow(new TextLabel([] { return Tr::tr("Properties to break"); }, "heading"));
    form->addRow(properties_);
    bounds_->hide();
}

void SearchBox::follow(Changes what) {
    if (!what.testAnyFlags(Changes(Change::Replaced) | Change::Edited | Change::Text)) {
        return;
    }
    const EnactmentPtr& now = editor_->document().trace().enactment();
    if (what.testFlag(Change::Replaced)) {
        offered_.reset();
    }
    if (now) {
        offerDefaults(now->claims);
    }
    const bool isSame = now && subject_ && !editor_->document().faultyText() && now->scenario == subject_->scenario &&
                        now->script.text == subject_->script.text;
    if (what.testFlag(Change::Replaced) || !isSame) {
        wasInterrupted_ = search_->isRunning() && !what.testFlag(Change::Replaced);
        search_->abandon();
        result_.reset();
        searched_.reset();
        subject_.reset();
    }
    showReport();
}

void SearchBox::offerDefaults(const protocol::Claims& claims) {
    if (offered_ && offered_->problem == claims.problem && offered_->promises == claims.promises &&
        offered_->timeouts == claims.timeouts) {
        return;
    }
    offered_ = claims;
    const protocol::Bounds usual{.timeouts = std::min(claims.timeouts, protocol::Bounds::most)};
    for (std::size_t index = 0; index < counts_.size(); ++index) {
        counts_.at(index)->setValue(static_cast<int>(usual.*boundFields.at(index).count));
    }
    QStringList names;
    for (const protocol::Property& property : claims.problem->properties) {
        names << fromUtf8(property.name);
    }
    properties_->present(names, namesFrom(claims.promises));
}

void SearchBox::startOrCancel() {
    if (search_->isRunning()) {
        search_->cancel();
        return;
    }
    const EnactmentPtr& enactment = editor_->document().trace().enactment();
    // The last good run is not what they see in the text, so a verdict on it would mislead.
    if (!enactment || !editor_->isEditable()) {
        editor_->explainRefusal();
        return;
    }
    protocol::SearchRequest request;
    for (std::size_t index = 0; index < counts_.size(); ++index) {
        counts_.at(index)->interpretText();
        request.bounds.*boundFields.at(index).count = static_cast<std::size_t>(counts_.at(index)->value());
    }
    for (const QString& property : properties_->checked()) {
        request.properties.push_back(property.toStdString());
    }
    searched_ = enactment;
    subject_ = enactment;
    result_.reset();
    wasInterrupted_ = false;
    search_->start(*enactment, std::move(request));
    poll_.start();
    showReport();
}

void SearchBox::take(const Fallible<protocol::SearchResult>& result) {
    const EnactmentPtr searched = searched_;
    const std::optional<protocol::Counterexample> found = result ? result->counterexample : std::nullopt;
    if (found) {
        editor_->openCounterexample(spellScenario(searched->script, *searched->claims.problem, found->scenario),
                                    searched->script);
    }
    searched_ = searched;
    subject_ = editor_->document().trace().enactment();
    result_ = result;
    showReport();
    if (found) {
        emit opened(fromUtf8(found->property));
    }
}

void SearchBox::showProgress() {
    verdict_->setWords(Tr::tr("Searching..."));
    coverage_->setWords(describe(search_->effort()));
}

void SearchBox::showReport() {
    const bool isRunning = search_->isRunning();
    const bool hasAim = !properties_->checked().isEmpty();
    find_->setText(isRunning ? Tr::tr("Cancel") : Tr::tr("Find a failure"));
    find_->setEnabled(isRunning || hasAim);
    bar_->setVisible(isRunning);
    bounds_->setEnabled(!isRunning);
    if (isRunning) {
        showProgress();
        return;
    }
    poll_.stop();
    QString verdict;
    QString coverage;
    if (!hasAim) {
        coverage = Tr::tr("Choose a property to break, under Bounds.");
    } else if (wasInterrupted_) {
        coverage = Tr::tr("The search was stopped, since the scenario changed.");
    } else if (result_ && !*result_) {
        verdict = Tr::tr("The search ended in an error.");
        coverage = messageOf(result_->error());
    } else if (result_) {
        const protocol::SearchResult& result = **result_;
        verdict = verdictOf(result);
        coverage = result.counterexample ? Tr::tr("This is the counterexample. Undo brings your scenario back.")
                                         : paragraphOf(coverageOf(result, searched_->scenario, searched_->claims));
    }
    verdict_->setWords(verdict);
    coverage_->setWords(coverage);
}

} // namespace lightcone
