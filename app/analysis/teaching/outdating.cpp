#include "analysis/teaching/outdating.h"

#include "analysis/clocks/value_column.h"
#include "analysis/teaching/quotes.h"
#include "notation/writing/spelling.h"

#include <lightcone/causality/cones.h>
#include <lightcone/causality/cut.h>

#include <QHash>
#include <QRegularExpression>

namespace lightcone {
namespace {

/// Every name that prose could mention. That of a message or a process has no event.
struct NamesInUse {
    explicit NamesInUse(const Analysis& analysis) {
        for (const ProcessId process : analysis.trace().processes()) {
            events.insert(analysis.names().of(process), {});
        }
        for (const MessageId message : analysis.trace().messages()) {
            events.insert(analysis.names().of(message), {});
        }
        for (const EventId event : analysis.order().sorted()) {
            events.insert(analysis.names().of(event), event);
        }
    }

    QHash<QString, EventId> events;
};

/// Sums up what one remark's prose may rest on. It takes in no id, and nothing that depends on the language.
class Grounds {
public:
    Grounds(const Analysis& analysis, EventId owner, const Remark& remark) : analysis_(&analysis), remark_(&remark) {
        concern(owner);
        for (const auto* events : {&remark.compared, &remark.cut}) {
            std::ranges::for_each(*events, [this](EventId event) { concern(event); });
        }
        for (const Translation& translation : remark.text.translations) {
            read(passagesOf(remark, translation.words));
        }
        if (namesEvents_ && owner) {
            add(analysis.names().of(owner)); // Automatic names may have moved on to other events.
        }
        addRules();
        addSubjects();
    }

    [[nodiscard]] std::uint64_t digest() const { return digest_ | 1U; }

private:
    template <class... Facts>
    void add(const Facts&... facts) {
        digest_ = qHashMulti(digest_, facts...);
    }

    void concern(EventId event) {
        add(static_cast<int>(static_cast<bool>(event)));
        if (event && std::ranges::count(subjects_, event) == 0) {
            subjects_.push_back(event);
        }
    }

    void read(const std::vector<Passage>& passages) {
        std::map<Query, std::int64_t> lastOfKind;
        for (const auto& [prose, reference] : passages) {
            readProse(prose);
            if (!reference) {
                continue;
            }
            for (const Term& term : reference->terms) {
                for (const NameInText& name : term.events) {
                    concern(referentOf(*remark_, name, analysis_->trace()));
                }
            }
            // Prose says "slow" or "smaller" of the numbers that it quotes.
            if (const std::optional<std::int64_t> number = quoteOf(*analysis_, *remark_, *reference).number) {
                std::int64_t& last = lastOfKind[reference->terms.front().query];
                add(static_cast<int>(*number < 0), static_cast<int>(*number < last), static_cast<int>(*number > last));
                last = *number;
            }
        }
    }

    void readProse(const QString& prose) {
        static const QRegularExpression word(R"([\p{L}\p{M}\p{N}_]+(?:\.[\p{L}\p{M}\p{N}_]+)*)");
        static const QRegularExpression number(R"((?<![A-Za-z0-9.])[0-9])");
        hasNumbers_ = hasNumbers_ || prose.contains(number);
        const QHash<QString, EventId>& names = analysis_->get<NamesInUse>().events;
        for (const QRegularExpressionMatch& match : word.globalMatch(prose)) {
            if (const auto found = names.constFind(match.captured()); found != names.cend()) {
                add(match.captured());
                concern(*found);
                namesEvents_ = namesEvents_ || *found;
            }
        }
    }

    void addRules() {
        const Trace& trace = analysis_->trace();
        const auto& [ticks, order] = trace.preamble().rules;
        add(static_cast<int>(ticks.local), static_cast<int>(ticks.send), static_cast<int>(ticks.receive),
            static_cast<int>(order));
        if (hasNumbers_) {
            add(trace.preamble().data.prune, trace.preamble().data.floor.value_or(-1));
        }
        if (!remark_->cut.empty()) {
            const CutReport report = examine(trace, analysis_->order(), Cut::through(analysis_->order(), remark_->cut));
            add(report.orphans.size(), report.inTransit.size());
        }
    }

    void addSubjects() {
        constexpr std::size_t mostRelated = 8; // Each pair is a search of the graph.
        for (std::size_t index = 0; index < subjects_.size(); ++index) {
            addDeeds(subjects_[index]);
            for (std::size_t other = 0; other < index && index < mostRelated; ++other) {
                add(static_cast<int>(relate(analysis_->order(), subjects_[other], subjects_[index])));
            }
        }
    }

    void addDeeds(EventId event) {
        const Trace& trace = analysis_->trace();
        const CausalOrder& order = analysis_->order();
        add(order.receives(event).size(), spellText(trace.label(event)));
        for (const MessageId message : order.sends(event)) {
            add(order.receivers(message).size());
        }
        for (const Operation& operation : trace.operations(event)) {
            add(spellOperation(operation));
        }
        if (ValueColumn::fits(trace)) {
            add(analysis_->get<ValueColumn>().jsonBytes(event));
        }
        // A number that was typed out may be any of its stamps.
        for (const ClockKind* clock : hasNumbers_ ? openingClocks(trace) : Clocks()) {
            add(clock->column(*analysis_).jsonBytes(event));
        }
    }

    const Analysis* analysis_;
    const Remark* remark_;
    std::vector<EventId> subjects_;
    bool hasNumbers_ = false;
    bool namesEvents_ = false;
    std::size_t digest_ = 0;
};

struct RemarkPlace {
    EventId owner;
    std::size_t index = 0;
};

/// `formerOf` says where a remark stood before, or nothing if its author has just written or vouched for it.
template <class FormerOf>
Execution markedAgainst(const Analysis& before, const Analysis& after, FormerOf formerOf) {
    std::optional<Trace> marked;
    for (const auto& [owner, remarks] : after.trace().remarks()) {
        std::vector<Remark> updated = remarks;
        for (std::size_t index = 0; index < updated.size(); ++index) {
            if (const std::optional<RemarkPlace> place = formerOf(RemarkPlace{.owner = owner, .index = index})) {
                const Remark& former = before.trace().remarks(place->owner)[place->index];
                const std::uint64_t basis =
                    former.outdated ? *former.outdated : Grounds(before, place->owner, former).digest();
                const bool holds = basis == Grounds(after, owner, remarks[index]).digest();
                updated[index].outdated = holds ? std::nullopt : std::optional(basis);
            }
        }
        if (updated != remarks) {
            (marked ? *marked : marked.emplace(after.trace())).setRemarks(owner, std::move(updated));
        }
    }
    return marked ? Execution::of(std::move(*marked)).value_or(after.execution()) : after.execution();
}

QString unmarkedLine(const Speller& speller, Remark remark) {
    remark.outdated.reset();
    return speller.remark(remark);
}

} // namespace

Execution withOutdatedMarked(const Analysis& before, Execution after) {
    if (after.trace().remarks().empty()) {
        return after;
    }
    const Analysis now(std::move(after));
    return markedAgainst(before, now, [&](RemarkPlace place) {
        const auto former = before.trace().remarks(place.owner);
        const bool isSame = place.index < former.size() &&
                            former[place.index].text == now.trace().remarks(place.owner)[place.index].text;
        return isSame ? std::optional(place) : std::nullopt;
    });
}

Execution withOutdatedMarked(const Analysis& before, const Trace& listed, Execution after) {
    if (after.trace().remarks().empty()) {
        return after;
    }
    std::multimap<QString, RemarkPlace> lines;
    const Speller then(before.execution());
    for (const auto& [owner, remarks] : before.trace().remarks()) {
        for (std::size_t index = 0; index < remarks.size(); ++index) {
            lines.emplace(unmarkedLine(then, remarks[index]), RemarkPlace{.owner = owner, .index = index});
        }
    }
    const Analysis now(std::move(after));
    const Speller speller(now.execution());
    return markedAgainst(before, now, [&](RemarkPlace place) -> std::optional<RemarkPlace> {
        const Remark& remark = now.trace().remarks(place.owner)[place.index];
        const QString line = unmarkedLine(speller, remark);
        const auto found = lines.lower_bound(line);
        if (found == lines.end() || found->first != line || remark.outdated) {
            return std::nullopt;
        }
        const RemarkPlace former = lines.extract(found).mapped();
        const auto shown = listed.remarks(former.owner);
        const bool isCleared = former.index < shown.size() && shown[former.index].outdated;
        return isCleared ? std::nullopt : std::optional(former);
    });
}

} // namespace lightcone
