#include <lightcone/logging/logger.h>

#include <gtest/gtest.h>
#include <sstream>

namespace lightcone {

TEST(Logger, WritesAHeaderAndStandardClocks) {
    std::ostringstream out;
    LogStream stream(out);
    Logger web(stream, "web");
    Logger db(stream, "db");
    db.tick("ready");
    const std::string stamp = web.send("ask");
    EXPECT_EQ(stamp, R"({"web":1})");
    EXPECT_TRUE(db.receive("got\r\nit", stamp));
    web.tick(" \n");
    EXPECT_EQ(out.str(), R"((?<host>\S+) (?<clock>\{.*\})\n(?<event>.*)

db {"db":1}
ready
web {"web":1}
ask
db {"db":2, "web":1}
got  it
web {"web":2}
event
)");
}

TEST(Logger, ABadStampChangesNothing) {
    std::ostringstream out;
    LogStream stream(out);
    Logger db(stream, "db");
    for (const char* stamp : {"", "{}", "[1]", R"({"a":0})", R"({"a":1)", R"({"a":1,})", R"({"a":-1})", R"({"a":1.5})",
                              R"({"a":1} x)", R"({"a b":1})", R"({"":1})", R"({"a":1,"a":2})", R"({"a)",
                              R"({"a":1000000000000001})", R"({"a":99999999999999999999999})", R"({"a":1,"db":1})"}) {
        EXPECT_FALSE(db.receive("x", stamp)) << stamp;
    }
    EXPECT_EQ(out.str(), logging::header);
    EXPECT_TRUE(db.receive("x", " { \"a\" : 3 , \"b\": 0 }\n"));
    EXPECT_EQ(db.send("y"), R"({"a":3, "db":2})");
}

TEST(Logger, OddHostsStayDistinctWords) {
    EXPECT_EQ(logging::hostName("节点-1"), "节点-1");
    EXPECT_EQ(logging::hostName("a b"), "a%20b");
    EXPECT_EQ(logging::hostName("a%20b"), "a%2520b");
    EXPECT_EQ(logging::hostName("\"\\\n\u3000\xFF"), "%22%5C%0A%E3%80%80%FF");
    EXPECT_EQ(logging::hostName("constructor"), "%63onstructor");
    EXPECT_EQ(logging::hostName(""), "%");
}

} // namespace lightcone
