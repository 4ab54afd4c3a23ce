#include "language/faults.h"
#include "script/script_faults.h"
#include "support/program.h"
#include "support/scripting.h"
#include "support/suite.h"

#include <QTemporaryDir>

namespace lightcone::testing {

class WildScriptTest : public QObject {
    Q_OBJECT

    /// The line of the fault is the one that ends in `--!`.
    template <class Facts>
    static void atTopLevel(const QString& text, const QString& quoted = {}) {
        QTest::newRow(qPrintable(text.simplified())) << text << QString(typeid(Facts).name()) << quoted;
    }

    template <class Facts>
    static void inHandler(const QString& line, const QString& quoted = {}) {
        QTest::newRow(qPrintable(line))
            << "local count, constants = 0, {limits = {1}} function receive.x() end function timer.t() end\n"
               "function start()\n  state.before = {1, 2}\n  " +
                   line + " --!\n  state.after = 3\nend"
            << QString(typeid(Facts).name()) << quoted;
    }

    static void addSlowRows() {
        for (const char* line : {
                 "while true do end",
                 "while true do pcall(function() while true do end end) end",
                 "xpcall(error, function() while true do end end)",
                 "while true do pcall(error) end",
                 "local x <close> = setmetatable({}, {__close = function() while true do end end}) while x do end",
                 "('a'):rep(40):find(('a?'):rep(40) .. ('a'):rep(40))",
                 "('a'):rep(9000):match('.-.-.-b')",
                 "('a'):rep(9000):gmatch('a*a*a*b')()",
                 "('('):rep(90000):gsub('%b()', '')",
                 "('a'):rep(900000):find(('a'):rep(400000) .. 'b', 1, true)",
                 "(''):rep(math.maxinteger)",
                 "table.move({}, 1, math.maxinteger - 1, 2)",
                 "table.unpack({}, math.mininteger, math.maxinteger)",
                 "table.concat(setmetatable({}, {__index = rawlen}), '', 1, 1e15)",
                 "table.insert(setmetatable({}, {__len = function() return 1e15 end}), 1, 1)",
                 "local t = {} while true do table.insert(t, 1, 1) end",
                 "local a, b = ('a'):rep(1e6), ('a'):rep(1e6) while a == b do end",
             }) {
            inHandler<faults::ScriptTooSlow>("do " + QString(line) + " end");
        }
        atTopLevel<faults::ScriptTooSlow>("local x = 1\nrepeat until false --!");
    }

    static void addMemoryRows() {
        inHandler<faults::ScriptTooDeep>("local function f() return 1 + f() end f()");
        inHandler<faults::ScriptTooDeep>("local function f() ('a'):gsub('a', f) end f()");
        inHandler<faults::ScriptTooHungry>("local s = ('x'):rep(1e9)");
        inHandler<faults::ScriptTooHungry>("local s = 'x' while true do s = s .. s end");
        inHandler<faults::ScriptTooHungry>("pcall(string.rep, 'x', 1e9)");
        atTopLevel<faults::ScriptTooHungry>("local x = 1\nlocal s = ('x'):rep(1e9) --!\nlocal y = 2");
        inHandler<faults::HoldsItself>("state.before.again = state", "state.before.again");
        inHandler<faults::HoldsItself>("local t = {} t[1] = t send(1, 'x', t)", "body[1]");
        inHandler<faults::DataTooLarge>("local t = {} for i = 1, 40 do t = {t, t} end disk.t = t", "disk");
        inHandler<faults::DataTooLarge>("local t = {} for i = 1, 9000 do t = {t} end state.t = t");
        inHandler<faults::NotPlainData>("table.insert(state.before, print)", "state.before[3]");
        inHandler<faults::NotPlainData>("state[{}] = 1");
        inHandler<faults::NotPlainData>("setmetatable(disk, {})");
        inHandler<faults::WrongSetting>("disk = nil");
        inHandler<faults::TooManyEffects>("while true do broadcast('x') end");
        inHandler<faults::TooManyEffects>("while true do output('deliver', 1) end");
    }

    static void addRememberingRows() {
        inHandler<faults::RememberedOutside>("seen = true", "“seen”");
        inHandler<faults::RememberedOutside>("count = count + 1", "“count”");
        inHandler<faults::RememberedOutside>("constants.limits[1] = 2", "“constants.limits[1]”");
        inHandler<faults::RememberedOutside>("constants.limits = {1}", "“constants.limits”");
        inHandler<faults::RememberedOutside>("table.remove(peers)", "“peers[1]”");
        inHandler<faults::RememberedOutside>("me = 2", "“me”");
        inHandler<faults::RememberedOutside>("rawset(flaw, 'x', 1)", "“flaw.x”");
        inHandler<faults::RememberedOutside>("math.pi = 3", "“math.pi”");
        inHandler<faults::RememberedOutside>("receive.x = nil", "“receive.x”");
        inHandler<faults::RememberedOutside>("setmetatable(sources, {})", "“getmetatable(sources)”");
        inHandler<faults::RememberedOutside>("for i = 1, 100000 do end late = 1", "“late”");
        atTopLevel<faults::RememberedEarly>("local x = 1\nstate.x = 1 --!\nlocal y = 2");
    }

    static void addMistakenRows() {
        inHandler<faults::LuaError>("io.open('x')", "'io'");
        inHandler<faults::LuaError>("count = #state.missing", "length of a nil");
        inHandler<faults::LuaError>("error(setmetatable({}, {__tostring = start}))");
        inHandler<faults::NotForScripts>("setmetatable({}, {__gc = print})");
        inHandler<faults::NotForScripts>("string.format('%10p', state)");
        inHandler<faults::SendToNobody>("send(4, 'x')");
        inHandler<faults::SendToNobody>("pcall(send, nil, 'x')");
        inHandler<faults::NoLink>("send(2, 'x') send(3, 'x')", "from A to C");
        inHandler<faults::NoHandler>("broadcast('y')", "receive.y");
        inHandler<faults::NoHandler>("cancel_timer('u')", "timer.u");
        inHandler<faults::WrongSetting>("send(1, 'x', 5)");
        inHandler<faults::BadDelay>("set_timer('t', -1)");
        inHandler<faults::BadDelay>("set_timer('t', 0.5)");
        inHandler<faults::WrongReport>("output('enter')", R"(output("deliver")");
        inHandler<faults::WrongReport>("output('deliver', {})");
        inHandler<faults::WrongReport>("hint('held', 'm', 4, 1)");
        atTopLevel<faults::LuaSyntax>("local x = 1\n# a remark --!", "'#'");
        atTopLevel<faults::LuaSyntax>("\x1bLua --!", "binary");
        atTopLevel<faults::OutsideHandler>("local x = 1\nsend(1, 'x') --!");
        atTopLevel<faults::UnknownProblem>("local x = 1\nproblem = 'sorting' --!\nlocal y = 2");
        atTopLevel<faults::UnknownPromise>("problem = 'mutex'\npromises = {'speed'} --!\nlocal y = 2", "speed");
        atTopLevel<faults::WrongSetting>("local x = 1\nchannels = 'FIFO' --!\nlocal y = 2");
        atTopLevel<faults::WrongSetting>("local x = 1\nflaws = {x = true} --!\nlocal y = 2");
        atTopLevel<faults::WrongSetting>("local x = 1\nreceive.x = 1 --!\nlocal y = 2");
    }

    static void write(const QString& path, const QString& text) {
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(text.toUtf8());
    }

private slots:
    static void aFaultNamesItsLine_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("quoted");
        addSlowRows();
        addMemoryRows();
        addRememberingRows();
        addMistakenRows();
    }

    static void aFaultNamesItsLine() {
        QFETCH(const QString, text);
        QFETCH(const QString, kind);
        QFETCH(const QString, quoted);
        protocol::Scenario scenario = threeProcesses();
        scenario.links = {{.from = 0, .to = 1}, {.from = 1, .to = 0}};
        const Fallible<void> outcome = attempt([&] { loadProtocol(scriptOf(text), scenario)->react(0, {}, {}); });
        QVERIFY(!outcome);
        const QString message = messageOf(outcome.error());
        QVERIFY2(outcome.error().cause.kind().name() == kind && message.contains(quoted), qPrintable(message));
        QVERIFY2(message.startsWith(QString("mine.lua:%1: ").arg(text.first(text.indexOf("--!")).count('\n') + 1)),
                 qPrintable(message));
    }

    static void aMissingInputIsBlamedOnTheProblem() {
        const QTemporaryDir folder;
        write(folder.filePath("mine.lua"), "-- Mine.\nproblem = 'mutex'\nfunction input.request() output('enter') end");
        write(folder.filePath("a.lightcone"), "protocol \"mine.lua\"\nprocess A\nA: request(5) at 0");
        const Ran ran = runProgram({"run", folder.filePath("a.lightcone")});
        QVERIFY(ran.status > 0);
        QVERIFY2(ran.errors.contains("mine.lua:2: The script has no function “input.leave”"), qPrintable(ran.errors));
    }

    static void aScriptOutsideTheFolderIsNotRead() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("inner"));
        write(folder.filePath("x.lua"), "problem = 'mutex'");
        write(folder.filePath("inner/x.lua"), "problem = 'mutex'");
        const auto runWith = [&](const QString& name) {
            write(folder.filePath("inner/a.lightcone"), "protocol \"" + name + "\"\nprocess A");
            return runProgram({"run", folder.filePath("inner/a.lightcone")});
        };
        QCOMPARE(runWith("x.lua").status, 0);
        for (const QString& name : {QString("../x.lua"), folder.filePath("x.lua")}) {
            const Ran ran = runWith(name);
            QVERIFY2(ran.status > 0 && ran.errors.contains("own folder"), qPrintable(name + ran.errors));
        }
        LIGHTCONE_NEEDS_LINKS();
        QVERIFY(QFile::link(folder.filePath("x.lua"), folder.filePath("inner/link.lua")));
        QVERIFY(runWith("link.lua").errors.contains("own folder"));
    }
};

LIGHTCONE_SUITE(WildScriptTest)

} // namespace lightcone::testing

#include "wild_test.moc"
