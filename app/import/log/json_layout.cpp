#include "base/json.h"
#include "base/strings.h"
#include "import/log/layouts.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace lightcone {
namespace {

std::string wordsOf(const QJsonValue& value) {
    return value.isString() ? value.toString().toStdString() : jsonText(value).toStdString();
}

/// Forgives a comma before a closing bracket and after the whole.
QJsonObject objectIn(std::string_view line) {
    static const QRegularExpression spareComma(R"re("(?:[^"\\]|\\.)*+"(*SKIP)(*FAIL)|,(?=\s*(?:[}\]]|$)))re");
    QString text = line.starts_with('{') ? fromUtf8(line) : QString();
    const QJsonDocument strict = QJsonDocument::fromJson(text.toUtf8());
    return (strict.isNull() ? QJsonDocument::fromJson(text.remove(spareComma).toUtf8()) : strict).object();
}

/// One object a line, with a clock and one of that clock's hosts among its values. Names only settle a choice.
class JsonRecord {
public:
    bool read(std::string_view line) {
        static const QRegularExpression clockName("clock|^vc|vector", QRegularExpression::CaseInsensitiveOption);
        object_ = objectIn(line);
        if (readClock(clockKey_) && takeHost(hostKey_)) {
            return true;
        }
        QStringList keys = object_.keys();
        std::ranges::stable_partition(keys, [](const QString& key) { return key.contains(clockName); });
        const auto found =
            std::ranges::find_if(keys, [this](const QString& key) { return readClock(key) && findHost(); });
        clockKey_ = found != keys.end() ? *found : clockKey_;
        return found != keys.end();
    }

    void addTo(LogBuilder& builder, qsizetype line) {
        const EventId record = builder.add(host_, clock_, line);
        object_.remove(clockKey_);
        object_.remove(hostKey_);
        builder.setLabel(record, takeLabel());
        for (auto field = object_.constBegin(); field != object_.constEnd(); ++field) {
            builder.addField(record, field.key().toStdString(), wordsOf(field.value()));
        }
    }

private:
    bool readClock(const QString& key) {
        const QJsonValue value = object_.value(key);
        clockText_ = value.isObject() || value.isString() ? wordsOf(value) : "";
        return clock_.read(clockText_) > 0;
    }
    bool takeHost(const QString& key) {
        const QJsonValue value = object_.value(key);
        host_ = value.isString() || value.isDouble() ? wordsOf(value) : "";
        return !host_.empty();
    }
    bool findHost() {
        static const QRegularExpression hostName(
            "^(?!.*(from|to|peer|dest|send|receiv)).*(host|process|ident|node|pid|actor|^id$)",
            QRegularExpression::CaseInsensitiveOption);
        QStringList keys = object_.keys();
        std::ranges::stable_partition(keys, [](const QString& key) { return key.contains(hostName); });
        const auto found = std::ranges::find_if(keys, [this](const QString& key) {
            return takeHost(key) && std::ranges::count(clock_.entries(), host_, &ClockText::Entry::host) > 0;
        });
        hostKey_ = found != keys.end() ? *found : hostKey_;
        return found != keys.end();
    }
    std::string takeLabel() {
        const QStringList keys = object_.keys();
        for (const char* name : {"message", "msg", "event", "label", "text", "description", "tag", "action", "type"}) {
            for (const QString& key : keys) {
                if (key.compare(QLatin1String(name), Qt::CaseInsensitive) == 0) {
                    const std::string body =
                        object_.value("Body").toObject().isEmpty() ? "" : ' ' + wordsOf(object_.value("Body"));
                    return wordsOf(object_.take(key)) + body;
                }
            }
        }
        return {};
    }

    QJsonObject object_;
    QString clockKey_;
    QString hostKey_;
    std::string clockText_;
    ClockText clock_;
    std::string host_;
};

} // namespace

bool isJsonRecord(std::string_view line) {
    return JsonRecord().read(line);
}

void readJsonRecords(LineReader& lines, LogBuilder& builder) {
    JsonRecord record;
    while (const std::optional<std::string_view> whole = lines.next()) {
        if (const std::string_view line = trimmed(*whole); record.read(line)) {
            record.addTo(builder, lines.line());
        } else if (isRunDelimiter(line)) {
            builder.endRun();
        } else if (line.size() > 1) { // Not the bracket of an array around the records.
            builder.skip(lines.line());
        }
    }
}

} // namespace lightcone
