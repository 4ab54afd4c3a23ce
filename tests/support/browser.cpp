#include "support/browser.h"

#include "base/json.h"
#include "base/tr.h"

#include <QUrl>

#include <map>
#include <unistd.h>

namespace lightcone::testing {

Browser::Browser() {
    // Chromium wants its pipe on descriptors 3 and 4.
    QStringList arguments{"-c", R"(exec chromium "$@" 3<&0 4>&1 </dev/null >&2)", "sh"};
    arguments += QString("--headless --remote-debugging-pipe --disable-gpu --disable-dev-shm-usage --no-first-run "
                         "--disable-background-networking --disable-component-update --disable-sync --disable-quic "
                         "--disable-extensions --force-prefers-reduced-motion")
                     .split(' ');
    if (geteuid() == 0) {
        arguments << "--no-sandbox"; // It does not start for root otherwise.
    }
    arguments << "--host-resolver-rules=MAP * ~NOTFOUND" << "--user-data-dir=" + profile_.path() << "about:blank";
    process_.start("sh", arguments);
    const QJsonValue tab = command("Target.createTarget", {{"url", "about:blank"}}).value("targetId");
    session_ = command("Target.attachToTarget", {{"targetId", tab}, {"flatten", true}}).value("sessionId").toString();
    for (const QString domain : {"Page", "Runtime", "Log", "Network"}) {
        command(domain + ".enable");
    }
    command("Emulation.setTouchEmulationEnabled", {{"enabled", true}});
}

Browser::~Browser() {
    process_.closeWriteChannel(); // Chromium ends with its pipe.
    process_.waitForFinished();
}

QJsonObject Browser::receive() {
    while (!unread_.contains('\0')) {
        if (!process_.waitForReadyRead(120'000)) {
            qFatal("Chromium does not answer: %s", process_.readAllStandardError().constData());
        }
        unread_ += process_.readAllStandardOutput();
    }
    const QByteArray text = unread_.first(unread_.indexOf('\0'));
    unread_.remove(0, text.size() + 1);
    const QJsonObject message = QJsonDocument::fromJson(text).object();
    const QString method = message["method"].toString();
    const QJsonValue details = message["params"];
    const bool fetches = method == "Network.requestWillBeSent" && details["type"] != "Document" &&
                         !details["request"]["url"].toString().startsWith("data:");
    if (fetches || method == "Runtime.exceptionThrown" || message.contains("error") ||
        (method == "Log.entryAdded" && details["entry"]["level"] == "error")) {
        complaints_ << text;
    }
    loads_ += method == "Page.loadEventFired" ? 1 : 0;
    return message;
}

QJsonObject Browser::command(const QString& method, const QJsonObject& parameters) {
    ++sent_;
    QJsonObject request{{"id", sent_}, {"method", method}, {"params", parameters}};
    if (!session_.isEmpty()) {
        request["sessionId"] = session_;
    }
    process_.write(jsonText(request) + '\0');
    QJsonObject reply = receive();
    while (reply.value("id") != sent_) {
        reply = receive();
    }
    return reply.value("result").toObject();
}

QJsonValue Browser::valueOf(const QString& expression) {
    const QJsonObject result =
        command("Runtime.evaluate", {{"expression", expression}, {"returnByValue", true}, {"awaitPromise", true}});
    if (result.contains("exceptionDetails")) {
        complaints_ << jsonText(result);
    }
    return result["result"]["value"];
}

QString Browser::textOf(const QString& selector) {
    return valueOf(fill("[...document.querySelectorAll(%1)].filter(e => e.checkVisibility())"
                        ".map(e => e.innerText ?? e.textContent).join('\\n')",
                        jsonText(selector)))
        .toString();
}

void Browser::resize(int width, int height) {
    command("Emulation.setDeviceMetricsOverride",
            {{"width", width}, {"height", height}, {"deviceScaleFactor", 1}, {"mobile", true}});
}

void Browser::open(const QString& path, const QString& fragment) {
    // With a query of its own, even the same file is loaded afresh.
    const QString address = fill("%1?%2#%3", QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded), sent_, fragment);
    const int before = loads_;
    command("Page.navigate", {{"url", address}});
    while (loads_ == before) {
        receive();
    }
}

void Browser::tap(const QString& selector, QPoint offset) {
    const QJsonValue box = valueOf(fill("(e => (e.scrollIntoView({block: 'center', inline: 'center'}), "
                                        "e.getBoundingClientRect().toJSON()))(document.querySelector(%1))",
                                        jsonText(selector)));
    const QJsonObject point{{"x", box["x"].toDouble() + (box["width"].toDouble() / 2) + offset.x()},
                            {"y", box["y"].toDouble() + (box["height"].toDouble() / 2) + offset.y()}};
    command("Input.dispatchTouchEvent", {{"type", "touchStart"}, {"touchPoints", QJsonArray{point}}});
    command("Input.dispatchTouchEvent", {{"type", "touchEnd"}, {"touchPoints", QJsonArray()}});
}

void Browser::press(Qt::Key key) {
    static const std::map<Qt::Key, std::pair<QString, int>> keys{
        {Qt::Key_Tab, {"Tab", 9}},     {Qt::Key_Return, {"Enter", 13}},     {Qt::Key_Escape, {"Escape", 27}},
        {Qt::Key_End, {"End", 35}},    {Qt::Key_Home, {"Home", 36}},        {Qt::Key_Left, {"ArrowLeft", 37}},
        {Qt::Key_Up, {"ArrowUp", 38}}, {Qt::Key_Right, {"ArrowRight", 39}}, {Qt::Key_Down, {"ArrowDown", 40}}};
    const auto& [name, code] = keys.at(key);
    for (const char* type : {"keyDown", "keyUp"}) {
        command("Input.dispatchKeyEvent", {{"type", type},
                                           {"key", name},
                                           {"windowsVirtualKeyCode", code},
                                           {"text", key == Qt::Key_Return ? "\r" : ""}});
    }
}

} // namespace lightcone::testing
