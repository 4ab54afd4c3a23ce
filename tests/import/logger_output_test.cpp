#include "import/open.h"
#include "support/laws.h"
#include "support/random_traces.h"
#include "support/suite.h"

#include <lightcone/logging/logger.h>

#include <deque>
#include <sstream>

namespace lightcone::testing {

class LoggerOutputTest : public QObject {
    Q_OBJECT

private slots:
    static void opensWholeWithNoWarning() {
        static const std::vector<std::string> names{"a b", "a_b", "节点", "\x22{x}\\", "", "toString", "7"};
        static const std::vector<std::string> labels{
            "", "two\nlines", "x {\x22x\x22:9}", "=== run ===", "[1, 2]", "đi"};
        QVERIFY(holds([] {
            std::ostringstream out;
            LogStream stream(out);
            std::deque<Logger> hosts;
            for (const std::string& name : names) {
                hosts.emplace_back(stream, name);
            }
            std::vector<std::string> stamps{hosts.front().send("start")};
            const std::size_t steps = below(30);
            for (std::size_t step = 0; step < steps; ++step) {
                Logger& host = hosts[below(hosts.size())];
                if (below(2) == 0) {
                    stamps.push_back(host.send(oneOf(labels)));
                } else {
                    RC_ASSERT(host.receive(oneOf(labels), oneOf(stamps)));
                }
            }
            const Reading read = openSource({.paths = {"a.log"}, .text = QByteArray::fromStdString(out.str())}).value();
            RC_ASSERT(read.execution.trace().eventCount() == steps + 1);
            RC_ASSERT(read.provenance.warnings.empty());
        }));
    }
};

LIGHTCONE_SUITE(LoggerOutputTest)

} // namespace lightcone::testing

#include "logger_output_test.moc"
