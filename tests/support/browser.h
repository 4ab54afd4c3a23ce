#pragma once

#include <QJsonObject>
#include <QPoint>
#include <QProcess>
#include <QTemporaryDir>

namespace lightcone::testing {

/// A headless Chromium with a touch screen, driven through its debugging pipe. Aborts the suite if that stops
/// answering.
class Browser {
public:
    Browser();
    Q_DISABLE_COPY_MOVE(Browser)
    ~Browser();

    /// Sends a command of the DevTools protocol to the one tab, and returns its result.
    QJsonObject command(const QString& method, const QJsonObject& parameters = {});
    /// Of a JavaScript expression, or of the promise that it makes.
    QJsonValue valueOf(const QString& expression);
    /// As it is rendered, so empty if it is hidden.
    QString textOf(const QString& selector);

    void resize(int width, int height);
    /// Returns once the file has loaded.
    void open(const QString& path, const QString& fragment = {});
    /// With a finger, that far from the element's middle, once it has been scrolled into view.
    void tap(const QString& selector, QPoint offset = {});
    void press(Qt::Key key);

    /// Uncaught exceptions, the browser's own errors, and requests for anything but a page itself.
    [[nodiscard]] QStringList takeComplaints() { return std::exchange(complaints_, {}); }

private:
    QJsonObject receive();

    QTemporaryDir profile_;
    QProcess process_;
    QByteArray unread_;
    QString session_;
    QStringList complaints_;
    int sent_ = 0;
    int loads_ = 0;
};

} // namespace lightcone::testing
