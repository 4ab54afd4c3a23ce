#include "window/checking/check_panel.h"

#include "analysis/checking/explainer.h"
#include "analysis/course_rules.h"
#include "window/checking/check_tool.h"
#include "window/common/widgets.h"
#include "window/common/wrapping_list.h"
#include "window/panels/panel.h"

#include <QComboBox>
#include <QFormLayout>
#include <QTabWidget>

#include <utility>

namespace lightcone {
namespace {

class CheckPanel final : public Panel {
public:
    CheckPanel(DiagramView& view, CheckTool& tool)
        : Panel(view.editor()), tool_(&tool), verdict_(new TextLabel("checkVerdict", "heading")),
          list_(makeWrappingList("findings")), rules_(new TextLabel("checkRules", "muted")),
          ticks_(makeComboBox("checkTicks", tickItems)), order_(makeComboBox("checkOrder", orderItems)) {
        auto* form = new QFormLayout;
        addRow(*form, [] { return Tr::tr("What ticks"); }, ticks_);
        addRow(*form, [] { return Tr::tr("Delivery order"); }, order_);
        column().addWidget(verdict_);
        column().addWidget(list_, 1);
        column().addWidget(rules_);
        column().addLayout(form);
        column().addStretch();
        for (QComboBox* box : {ticks_, order_}) {
            box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
            connect(box, &QComboBox::currentIndexChanged, this, [this] { tool_->setOptions(chosenOptions()); });
        }
        const auto relist = [this] {
            isStale_ = true;
            if (isVisible()) {
                refresh();
            }
        };
        connect(tool_, &CheckTool::changed, this, relist);
        connect(&LanguageSwitch::instance(), &LanguageSwitch::switched, this, relist);
        const auto goToFinding = [this, &view](const QListWidgetItem* item) {
            if (item->flags().testFlag(Qt::ItemIsEnabled)) {
                view.goTo(tool_->inspection()->findings()[list_->row(item)].event);
            }
        };
        connect(list_, &QListWidget::itemClicked, this, goToFinding);
        connect(list_, &QListWidget::itemActivated, this, goToFinding);
    }

private:
    static QStringList tickItems() {
        QStringList items{Tr::tr("As fits best")};
        for (const Ticks ticks : check::tickChoices) {
            items << (ticks == Ticks{} ? Tr::tr("every event") : listTicks(ticks));
        }
        return items;
    }

    static QStringList orderItems() { return {Tr::tr("Any order"), "FIFO", Tr::tr("Causal"), Tr::tr("Total order")}; }

    [[nodiscard]] check::Options chosenOptions() const {
        check::Options options;
        if (ticks_->currentIndex() > 0) {
            options.ticks = check::tickChoices.at(ticks_->currentIndex() - 1);
        }
        if (order_->currentIndex() > 0) {
            options.order = static_cast<check::Order>(order_->currentIndex() - 1);
        }
        return options;
    }

    void refresh() override {
        const bool wasStale = std::exchange(isStale_, false);
        if (!wasStale) {
            return;
        }
        list_->clear();
        if (const InspectionPtr& inspection = tool_->inspection()) {
            present(*inspection);
        } else {
            verdict_->setWords(Tr::tr("Checking..."));
            rules_->setWords({});
        }
        list_->setAccessibleName(verdict_->text());
        list_->setVisible(list_->count() > 0);
    }

    void present(const Inspection& inspection) {
        constexpr std::size_t mostListed = 200;
        Explainer explainer(inspection);
        verdict_->setWords(explainer.verdict());
        rules_->setWords(paragraphOf({explainer.rules(), explainer.doubts()}));
        ticks_->setEnabled(inspection.report().conventions.has_value());
        const std::span<const check::Finding> all = inspection.findings();
        for (const check::Finding& finding : all.first(std::min(all.size(), mostListed))) {
            const Explanation words = explainer.explain(finding);
            QStringList lines{words.title + " · " + explainer.placeOf(finding.event), words.sentence};
            if (!words.due.isEmpty()) {
                lines << words.brief.join(" · ") << words.arithmetic;
            }
            list_->addItem(breakable(lines.join('\n')));
        }
        if (all.size() > mostListed) {
            list_->addItem(fill(Tr::tr("%1 more, which “lightcone check” lists"), all.size() - mostListed));
            list_->item(list_->count() - 1)->setFlags(Qt::NoItemFlags);
        }
    }

    CheckTool* tool_;
    TextLabel* verdict_;
    QListWidget* list_;
    TextLabel* rules_;
    QComboBox* ticks_;
    QComboBox* order_;
    bool isStale_ = true;
};

} // namespace

void addCheckPanel(const Shell& shell) {
    auto& tool = shell.view->addTool<CheckTool>();
    auto* panel = new CheckPanel(*shell.view, tool);
    const int tab = shell.panels->count();
    addPanel(
        shell, panel, [] { return Tr::tr("Check", "a tab that lists a log's slips"); },
        [](const Shell& where) { return CheckTool::appliesTo(where.state->trace()); });
    // Queued, so that the whole window has taken the new log in first.
    QObject::connect(
        &tool, &CheckTool::foundOnOpening, panel,
        [shell, tab, &tool] {
            if (tool.inspection()) {
                shell.panels->setCurrentIndex(tab);
                shell.state->setClocks(clocksToShow(*tool.inspection(), shell.state->clocks()));
            }
        },
        Qt::QueuedConnection);
}

} // namespace lightcone
