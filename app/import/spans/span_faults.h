#pragma once

#include "base/fault.h"
#include "import/spans/span_times.h"

/// Why spans cannot be read, and what is amiss in those that can.
namespace lightcone::faults {

struct JsonExpects {
    QString signs;
    [[nodiscard]] QString words() const { return fill(Tr::tr("This is not valid JSON: %1 must stand here."), signs); }
};

struct JsonLacksValue {
    static QString words() {
        return Tr::tr("This is not valid JSON: a string, a number, an object, a list, true, false or null must stand "
                      "here.");
    }
};

struct JsonBadString {
    static QString words() {
        return Tr::tr("This is not valid JSON: a string holds a line break, a control character or an unknown escape.");
    }
};

struct JsonCutShort {
    static QString words() {
        return Tr::tr("The JSON ends before all its brackets are closed. Is the file cut short?");
    }
};

struct JsonTooDeep {
    Number limit;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("The JSON is nested more deeply than the limit of %1 levels."), limit);
    }
};

struct NeedsJsonObject {
    static QString words() { return Tr::tr("In a file of spans, an object in { } must stand here."); }
};

struct NeedsJsonList {
    static QString words() { return Tr::tr("In a file of spans, a list in [ ] must stand here."); }
};

struct NeedsSpanId {
    static QString words() { return Tr::tr("An id must stand here, as a string."); }
};

struct NeedsSpanTime {
    static QString words() {
        return Tr::tr("A time from 1970 to 2115 must stand here, as a number: nanoseconds in OTLP, microseconds in "
                      "Jaeger and Zipkin.");
    }
};

struct NoSpans {
    enum class Found : std::uint8_t { Other, ZipkinV1, MetricsOrLogs, ChromeTrace };

    Found found = Found::Other;
    [[nodiscard]] QString what() const {
        switch (found) {
        case Found::ZipkinV1: return Tr::tr("These spans are in Zipkin’s v1 format.");
        case Found::MetricsOrLogs: return Tr::tr("This OpenTelemetry file holds metrics or logs, but no spans.");
        case Found::ChromeTrace: return Tr::tr("This is a Chrome trace.");
        case Found::Other: break;
        }
        return Tr::tr("This JSON holds no spans and no records with clocks.");
    }
    [[nodiscard]] QString words() const {
        return paragraphOf({what(), Tr::tr("The JSON that Lightcone reads is spans from OpenTelemetry (OTLP), Jaeger "
                                           "or Zipkin v2, and logs whose records each have a host and a clock.")});
    }
};

struct FileWithoutSpans {
    static QString words() { return Tr::tr("This file holds no span, and is left out."); }
};

struct LastJsonCutShort {
    static QString words() { return Tr::tr("The file ends within this JSON value, which is left out."); }
};

struct MissingParent {
    QString span;
    QString parent;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("The parent of the span “%1” is missing: no span of this trace has the id %2."), span,
                    parent);
    }
};

struct OwnAncestor {
    QString span;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("The span “%1” is its own ancestor, so it is drawn without its parent."), span);
    }
};

struct UntimedSpan {
    QString span;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("The span “%1” has no start time, so its place on its line is a guess."), span);
    }
};

struct SpanLoop {
    QString from;
    QString to;
    [[nodiscard]] QString words() const {
        return fill(Tr::tr("The arrow from the span “%1” to “%2” is left out: with the order on each line, it would "
                           "close a loop. Did a clock jump, or do two instances share a name?"),
                    from, to);
    }
};

struct ClockBehind {
    QString behind;
    QString ahead;
    spans::Nanos least{};
    std::optional<spans::Nanos> most;

    [[nodiscard]] QString bound() const {
        return fill(Tr::tr("The clock of “%1” is at least %2 behind that of “%3”."), behind, spans::lengthText(least),
                    ahead);
    }
    [[nodiscard]] QString words() const {
        QStringList sentences{bound(), Tr::tr("By their timestamps, a message arrives that long before it left.")};
        if (most) {
            sentences << fill(Tr::tr("Messages the other way show that the skew is at most %1."),
                              spans::lengthText(*most));
        }
        return paragraphOf(sentences << Tr::tr("The times are shown as recorded; the order comes from the arrows."));
    }
};

} // namespace lightcone::faults
