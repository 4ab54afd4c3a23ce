#include "analysis/clocks/clock_column.h"
#include "import/open.h"
#include "import/spans/span_faults.h"
#include "notation/reading/trace_reader.h"
#include "notation/writing/trace_writer.h"
#include "support/laws.h"
#include "support/program.h"
#include "support/suite.h"

#include <QStringEncoder>

#include <set>

namespace lightcone::testing {

class SpansTest : public QObject {
    Q_OBJECT

    struct Made {
        int id = 0;
        int parent = 0;
        int service = 0;
        QString kind;
        qint64 start = 0;
        qint64 end = 0;
    };
    /// Each says that one edge directly follows another.
    using Steps = std::set<std::pair<QString, QString>>;

    static QString hex(int id) { return QString::number(id, 16).rightJustified(16, '0'); }

    static QString asZipkin(const std::vector<Made>& spans) {
        QStringList items;
        for (const Made& span : spans) {
            items << fill("{'traceId':'a','id':'%1','parentId':'%2','kind':'%3','timestamp':%4,'duration':%5,"
                          "'localEndpoint':{'serviceName':'s%6'}}",
                          hex(span.id), hex(span.parent), span.kind, span.start, span.end - span.start, span.service);
        }
        return '[' + items.join(",\n") + ']';
    }

    static QString asJaeger(const std::vector<Made>& spans) {
        QStringList items;
        for (const Made& span : spans) {
            items << fill("{'spanID':'%1','operationName':'','references':[{'refType':'CHILD_OF','spanID':'%2'}],"
                          "'tags':[{'key':'span.kind','value':'%3'}],'startTime':%4,'duration':%5,'processID':'p%6'}",
                          hex(span.id), QString::number(span.parent, 16), span.kind.toLower(), span.start,
                          span.end - span.start, span.service);
        }
        return "{'data':[{'traceID':'a','spans':[" + items.join(',') +
               "],'processes':{'p0':{'serviceName':'s0'},'p1':{'serviceName':'s1'},'p2':{'serviceName':'s2'}}}]}";
    }

    static QString asOtlp(const std::vector<Made>& spans) {
        QString lines;
        for (const Made& span : spans) {
            lines += fill("{'resourceSpans':[{'resource':{'attributes':[{'key':'service.name','value':{'stringValue':"
                          "'s%6'}}]},'scopeSpans':[{'spans':[{'traceId':'0a','spanId':'%1','parentSpanId':'%2','kind':"
                          "'SPAN_KIND_%3','startTimeUnixNano':'%4','endTimeUnixNano':%5}]}]}]}\n",
                          QString(QByteArray::fromHex(hex(span.id).toLatin1()).toBase64()), hex(span.parent), span.kind,
                          span.start * 1000, span.end * 1000, span.service);
        }
        return lines;
    }

    static Fallible<Reading> opened(QString json, int run = 0) {
        return openSource({.paths = {"x.json"}, .text = json.replace('\'', '"').toUtf8(), .run = run});
    }

    static QString fieldOf(const Trace& trace, EventId event, std::string_view name) {
        const auto fields = trace.records().fields(event);
        const auto found = std::ranges::find(fields, name, &Records::Field::name);
        return found != fields.end() ? fromUtf8(found->value) : QString();
    }

    static Steps stepsOf(const Execution& execution) {
        const auto edge = [&](EventId event) {
            return fieldOf(execution.trace(), event, "span") + fieldOf(execution.trace(), event, "edge");
        };
        Steps steps;
        for (const EventId event : execution.order().sorted()) {
            execution.order().forEachCause(event, [&](EventId cause) { steps.emplace(edge(cause), edge(event)); });
        }
        return steps;
    }

    /// Runs one thread of calls over three skewed clocks that often stand still, and notes what really followed what.
    static std::pair<std::vector<Made>, Steps> randomRun() {
        constexpr qint64 epoch = 1'700'000'000'000'001;
        const auto below = [](int limit) { return *rc::gen::resize(100, rc::gen::inRange(0, limit)); };
        const std::array<qint64, 3> skews{below(9000), below(9000), below(9000)};
        std::vector<Made> spans;
        Steps steps;
        std::array<QString, 3> last;
        std::vector<std::size_t> open;
        qint64 now = epoch;
        const auto happen = [&](const Made& span, const char* edge) {
            now += below(3) / 2;
            if (!last.at(span.service).isEmpty()) {
                steps.emplace(last.at(span.service), hex(span.id) + edge);
            }
            last.at(span.service) = hex(span.id) + edge;
            return now + skews.at(span.service);
        };
        const auto begin = [&](int service, const char* kind) {
            Made span{.id = static_cast<int>(spans.size()) + 1,
                      .parent = open.empty() ? 0 : spans[open.back()].id,
                      .service = service,
                      .kind = kind};
            span.start = happen(span, "start");
            open.push_back(spans.size());
            spans.push_back(span);
        };
        const auto finish = [&] {
            Made& span = spans[open.back()];
            span.end = happen(span, "end");
            open.pop_back();
            now += span.end == span.start ? 1 : 0; // Nothing could tell the order of two instant spans at one time.
        };
        begin(0, "INTERNAL");
        for (int left = below(25); !open.empty(); --left) {
            const auto service = spans[open.back()].service;
            if (left <= 0 || spans[open.back()].kind == "CLIENT" || (open.size() > 1 && below(3) == 0)) {
                finish();
            } else if (below(2) == 0) {
                begin(service, "INTERNAL");
            } else {
                begin(service, "CLIENT");
                begin((service + 1 + below(2)) % 3, "SERVER");
                steps.emplace(hex(spans.back().parent) + "start", hex(spans.back().id) + "start");
                steps.emplace(hex(spans.back().id) + "end", hex(spans.back().parent) + "end");
            }
        }
        std::ranges::reverse(spans);
        return {spans, steps};
    }

    static QString skewed() {
        return "[{'traceId':'1','id':'A','kind':'CLIENT','timestamp':5000,'duration':900,'localEndpoint':{"
               "'serviceName':'web'}},\n{'traceId':'1','id':'a','shared':true,'kind':'SERVER','timestamp':4750,"
               "'duration':500,'localEndpoint':{'serviceName':'db'}},{'traceId':'1','id':'a','shared':true,"
               "'tags':{'error':'','span':'x'}}]";
    }

private slots:
    static void everyFormatGivesTheOrderThatHappened() {
        QVERIFY(holds([] {
            const auto [spans, steps] = randomRun();
            for (const auto write : {asZipkin, asJaeger, asOtlp}) {
                RC_ASSERT(stepsOf(opened(write(spans)).value().execution) == steps);
            }
        }));
    }

    static void skewIsBoundedAndSurvivesSaving() {
        const Reading reading = opened(skewed()).value();
        QCOMPARE(reading.provenance.warnings.size(), 1U);
        const Warning& warning = reading.provenance.warnings.front();
        QCOMPARE(warning.fault.place.line, 2);
        QVERIFY(warning.fault.cause.sentence().contains("“db” is at least 0.25 ms behind that of “web”"));
        QVERIFY(warning.fault.cause.sentence().contains("at most 0.65 ms"));
        const Analysis saved(readTrace(writeTrace(reading.execution, *reading.manuscript)).value().execution);
        const ClockColumn& wall = findClock("wall")->column(saved);
        const EventId server = saved.trace().lane(1).events.front();
        QCOMPARE(wall.text(server), "-0.25");
        QVERIFY(wall.objection(saved.trace().lane(0).events.front(), server).contains("at least 0.25 ms"));
    }

    static void partsOfASpanAreJoined() {
        const Reading reading = opened(skewed()).value();
        const Trace& trace = reading.execution.trace();
        const EventId server = trace.lane(1).events.front();
        QCOMPARE(trace.eventCount(), 4U);
        QCOMPARE(fieldOf(trace, server, "status"), "error");
        QCOMPARE(fieldOf(trace, server, "attribute.span"), "x");
        QCOMPARE(fieldOf(trace, server, "time"), "1970-01-01T00:00:00.004750000Z");
    }

    static void contradictionsOpenWithAWarning() {
        const Reading loop = opened(asZipkin({{.id = 1, .parent = 0, .service = 0, .start = 9, .end = 10},
                                              {.id = 2, .parent = 1, .service = 1, .start = 9, .end = 10},
                                              {.id = 3, .parent = 2, .service = 0, .start = 1, .end = 2},
                                              {.id = 4, .parent = 4, .service = 2, .start = 1, .end = 2},
                                              {.id = 5, .parent = 9, .service = 2, .start = 1, .end = 2}}))
                                 .value();
        std::set<std::type_index> kinds;
        for (const Warning& warning : loop.provenance.warnings) {
            kinds.insert(warning.fault.cause.kind());
        }
        QVERIFY(kinds.contains(typeid(faults::SpanLoop)) && kinds.contains(typeid(faults::OwnAncestor)) &&
                kinds.contains(typeid(faults::MissingParent)));
        QCOMPARE(loop.execution.trace().receipts().size(), 1U);
    }

    static void tracesAreListedByTheirFirstTimestamp() {
        QString json = "[[{'traceId':'b','id':'1','name':'late','timestamp':9000,'duration':1500,'tags':{'error':''}}],"
                       "[{'traceId':'c','id':'1','name':'early','timestamp':1,'duration':2}]]";
        QCOMPARE(opened(json, 2).value().execution.trace().label(EventId(0), "en"), "late");
        QVERIFY(runProgram({"stamps", "-"}, json.replace('\'', '"').toUtf8())
                    .errors.contains("2  b  unknown_service: late (1.5 ms; spans: 1; errors: 1)"));
    }

    static void badInputGetsItsPlaceAndCause() {
        const Fault comma = opened("{'resourceSpans':[\r\n{'é':1 'b':2}]}").error();
        QVERIFY(comma.cause.is<faults::JsonExpects>());
        QCOMPARE(std::pair(comma.place.line, comma.place.column), (std::pair<qsizetype, qsizetype>(2, 8)));
        QVERIFY(opened("{'resourceSpans':" + QString(200, '[')).error().cause.is<faults::JsonTooDeep>());
        QVERIFY(opened(skewed().chopped(9)).error().cause.is<faults::JsonCutShort>());
        QVERIFY(opened(skewed().replace("5000", "1e30")).error().cause.is<faults::NeedsSpanTime>());
    }

    static void otherJsonIsRefusedButLogsAreNot() {
        for (const char* json : {"{'name':'x','private':true}", "{'resourceMetrics':[]}", "{'traceEvents':[]}",
                                 "[{'traceId':'1','id':'1','binaryAnnotations':[]}]"}) {
            QVERIFY2(opened(json).error().cause.is<faults::NoSpans>(), json);
        }
        QCOMPARE(opened("{'host':'a','clock':{'a':1},'traceId':'1','id':'2'}").value().execution.trace().eventCount(),
                 1U);
    }

    static void utf16Opens() {
        const QByteArray bytes =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(skewed().replace('\'', '"'));
        QCOMPARE(openSource({.paths = {"x"}, .text = bytes}).value().execution.trace().eventCount(), 4U);
    }
};

LIGHTCONE_SUITE(SpansTest)

} // namespace lightcone::testing

#include "spans_test.moc"
