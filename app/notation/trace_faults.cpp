#include "notation/trace_faults.h"

#include "base/strings.h"
#include "notation/names.h"
#include "notation/reading/syntax_faults.h"

namespace lightcone {
namespace {

template <class Words, class Projection = std::identity>
QString commaList(const Words& words, Projection projection = {}) {
    QStringList list;
    for (const auto& word : words) {
        list << fromUtf8(std::invoke(projection, word));
    }
    return list.join(", ");
}

QString usageOf(const Signature& signature) {
    QString parameters;
    for (const Parameter& parameter : signature.parameters) {
        const QString words =
            (parameters.isEmpty() ? "" : ", ") +
            (parameter.choices.empty() ? fromUtf8(parameter.name) : commaList(parameter.choices).replace(", ", "|"));
        parameters += parameter.isOptional ? '[' + words + ']' : words;
    }
    return fromUtf8(signature.name) + '(' + parameters + ')';
}

struct CauseFinder {
    const Trace* trace;

    Cause operator()(const CausalLoop& loop) const {
        constexpr std::size_t mostNamed = 40;
        const Names names(*trace);
        QStringList events;
        for (const EventId event : std::span(loop.events).first(std::min(loop.events.size(), mostNamed))) {
            events << names.of(event);
        }
        if (loop.events.size() > mostNamed) {
            events << "…";
        }
        return faults::CausalLoop{.events = events.join(" → ") + " → " + events.front()};
    }

    Cause operator()(const TimeRunsBackward& problem) const {
        const Names names(*trace);
        return faults::TimeRunsBackward{.effect = names.of(problem.effect),
                                        .effectTime = trace->at(problem.effect).value_or(0),
                                        .cause = names.of(problem.cause),
                                        .causeTime = trace->at(problem.cause).value_or(0)};
    }

    Cause operator()(const NameTaken& taken) const { return faults::NameTaken{.name = fromUtf8(taken.name)}; }

    Cause operator()(EmptyName /*problem*/) const { return faults::EmptyName{}; }
    Cause operator()(TooLarge /*problem*/) const { return faults::TraceTooLarge{}; }

    Cause operator()(const OutOfRange& number) const {
        return faults::OutOfRange{
            .value = QString::number(number.value), .min = number.range.min, .max = number.range.max};
    }

    Cause operator()(WrongVectorLength problem) const {
        const Process& process = trace->process(problem.process);
        return faults::WrongVectorLength{.process = fromUtf8(process.name),
                                         .entries = process.clocks.vector.size(),
                                         .processes = trace->laneCount()};
    }

    Cause operator()(const BadOperation& bad) const {
        using enum BadOperation::Flaw;
        const Operation& operation = trace->operations(bad.event)[bad.operation];
        const QString name = fromUtf8(operation.name);
        const Signature* signature = findSignature(operation.name);
        switch (bad.flaw) {
        case Unknown: return faults::UnknownOperation{.name = name, .known = commaList(signatures(), &Signature::name)};
        case NeedsData: return faults::OperationNeedsData{.name = name, .types = commaList(signature->dataTypes)};
        case WrongDataType:
            return faults::OperationNotInType{.name = name, .type = fromUtf8(trace->preamble().dataType)};
        case ArgumentCount: return faults::WrongArguments{.usage = usageOf(*signature)};
        case BadChoice:
            return faults::ExpectedChoice{.choices = commaList(signature->parameters[bad.argument].choices)};
        case Repeated: return faults::Repeated{.keyword = name};
        case TooMuchCorrection: return faults::TooMuchCorrection{.limit = limits::totalCorrection};
        case NeedsReply: return faults::NeedsReply{.event = Names(*trace).of(bad.event)};
        case NeedsLastSend: return faults::NeedsLastSend{.event = Names(*trace).of(bad.event)};
        case NeedsRead:
            return faults::NeedsRead{.event = Names(*trace).of(bad.event),
                                     .context = fromUtf8(operation.arguments.back())};
        case ContextTaken: return faults::ContextTaken{.context = fromUtf8(operation.arguments.front())};
        case BadNumber: break;
        }
        const Range range = signature->parameters[bad.argument].range.value_or(Range{});
        return faults::BadNumberArgument{
            .argument = fromUtf8(operation.arguments[bad.argument]), .min = range.min, .max = range.max};
    }
};

} // namespace

Cause causeOf(const Problem& problem, const Trace& trace) {
    return std::visit(CauseFinder{&trace}, problem);
}

} // namespace lightcone
