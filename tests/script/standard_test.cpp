#include "script/library/pattern_cost.h"
#include "support/laws.h"
#include "support/scripting.h"
#include "support/suite.h"

#include <lua.hpp>

namespace lightcone::testing {

/// Lua's standard library, as scripts have it.
class StandardTest : public QObject {
    Q_OBJECT

    using PlainLua = std::unique_ptr<lua_State, decltype(&lua_close)>;

    static PlainLua plainLua() {
        PlainLua lua(luaL_newstate(), lua_close);
        luaL_openlibs(lua.get());
        return lua;
    }

private slots:
    static void expressionsHaveOneValue_data() {
        QTest::addColumn<QString>("expression");
        QTest::addColumn<QString>("value");
        const auto row = [](const char* expression, const char* value) {
            QTest::newRow(expression) << expression << value;
        };
        row("io or os or load or loadfile or dofile or require or package or debug or coroutine or collectgarbage or "
            "math.random or string.dump or getmetatable('') or 'none'",
            R"("none")");
        row("tostring({}), ('%5s|%s|%d%%'):format(print, {}, 3), tostring(1.5)",
            R"("table", "function|table|3%", "1.5")");
        row("(function() local keys = {} for k in pairs{b = 1, a = 1, [10] = 1, [2.5] = 1, [-1] = 1, [true] = 1, B = "
            "1} "
            "do keys[#keys + 1] = k end return keys end)()",
            R"({-1, 2.5, 10, "B", "a", "b", true})");
        row("next{z = 1, y = 2}, (next({z = 1, y = 2}, 'y')), next({z = 1}, 'z') == nil", R"("y", "z", true)");
        row("(function() local t, seen = {a = 1, b = 2, c = 3}, '' for k in pairs(t) do t.b = nil seen = seen .. k end "
            "return seen end)()",
            R"("ac")");
        row("#{1, nil, 3}, #{[1] = 1, [3] = 3}, rawlen{1, nil, 3}, select('#', table.unpack{1, nil, 3})", "1, 1, 1, 1");
        row("-#'ab' + 1, 2 ^ #{1, 2, 3}, #'a' .. #'bc', not #{}", R"(-1, 8.0, "12", false)");
        row("'#', \"\\\"#\", [[#]], [=[]]#]=], --[[ ' ]] #'ab' -- '", "\"#\", \"\\\"#\", \"#\", \"]]#\", 2");
        row("#setmetatable({}, {__len = function() return 9 end})", "9");
        row("(function() local t = {'bb', 'a', 'cc', 'b', 'aa'} table.sort(t, function(x, y) return #x < #y end) "
            "return t end)()",
            R"({"a", "b", "bb", "cc", "aa"})");
        row("pcall(table.sort, {3, 1, 2, 5, 4}, function() return true end)", "true");
        row("pcall(error, {7})", "false, {7}");
        row("xpcall(error, function(e) return e .. '!' end, 'x')", R"(false, "x!")");
        row("xpcall(math.max, print, 1, 2)", "true, 2");
        row("('k=v, a=b'):gsub('(%w+)=(%w+)', '%2=%1')", R"("v=k, b=a", 2)");
        row("('a.b'):find('.', 1, true), ('ab'):rep(2, '-'), (''):rep(3, '-'), ('x12'):match('%d+', -1)",
            R"(2, "ab-ab", "--", "2")");
    }

    static void expressionsHaveOneValue() {
        QFETCH(const QString, expression);
        QTEST(valueInScript(expression), "value");
    }

    static void listsBehaveAsInPlainLua() {
        const PlainLua lua = plainLua();
        QVERIFY(holds([&] {
            std::string code = "(function() local t, log = {}, {} local function try(...) local ok, x = pcall(...) "
                               "log[#log + 1] = ok and tostring(x) or 'error' end ";
            for (int count = *rc::gen::inRange(0, 30); count > 0; --count) {
                const std::string place = std::to_string(*rc::gen::inRange(1, 7));
                code += "try(table." +
                        *rc::gen::element<std::string>("insert, t, " + place, "insert, t, " + place + ", 9",
                                                       "remove, t", "remove, t, " + place, "sort, t",
                                                       "concat, t, '-', " + place, "unpack, t, " + place) +
                        ") ";
            }
            code += "return table.concat(log, ' ') .. table.concat(t, ',') end)()";
            RC_ASSERT(luaL_dostring(lua.get(), ("return " + code).c_str()) == 0);
            const std::string expected = lua_tostring(lua.get(), -1);
            lua_settop(lua.get(), 0);
            RC_ASSERT(valueInScript(QString::fromStdString(code)).toStdString() == '"' + expected + '"');
        }));
    }

    /// If it did not, it could pay for a quick search and let Lua make a slow one.
    static void theCostOfAPatternFollowsLuasMatches() {
        const PlainLua lua = plainLua();
        const script::Heap heap;
        QVERIFY(holds(
            [&] {
                const auto subject = *rc::gen::container<std::string>(rc::gen::elementOf(std::string("aab1 ]-()")));
                std::string pattern;
                for (int count = *rc::gen::inRange(0, 6); count > 0; --count) {
                    pattern += *rc::gen::element<std::string>("a", "b", ".", "%a", "%D", "[a-b]", "[^]a]", "[%d-]", "*",
                                                              "+", "-", "?", "(a*)", "(.-)", "((.)b?)", "()", "%1",
                                                              "%2", "%b()", "%f[%w]", "$", "%]");
                }
                lua_settop(lua.get(), 0);
                luaL_loadstring(lua.get(), "local s, p = ... return select(2, s:gsub(p, ''))");
                lua_pushstring(lua.get(), subject.c_str());
                lua_pushstring(lua.get(), pattern.c_str());
                RC_PRE(lua_pcall(lua.get(), 2, 1, 0) == LUA_OK);
                script::Meter meter(heap);
                const Fallible<std::uint64_t> count =
                    attempt([&] { return script::PatternCost(subject, pattern, meter).search(0, 1'000, false); });
                RC_PRE(count.has_value());
                RC_ASSERT(std::cmp_equal(*count, lua_tointeger(lua.get(), -1)));
            },
            2'000));
    }
};

LIGHTCONE_SUITE(StandardTest)

} // namespace lightcone::testing

#include "standard_test.moc"
