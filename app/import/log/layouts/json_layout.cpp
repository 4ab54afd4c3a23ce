#include "base/strings.h"
#include "import/json_object.h"
#include "import/log/layouts/json_splitter.h"
#include "import/log/layouts/layouts.h"

#include <QRegularExpression>

#include <deque>

namespace lightcone {
namespace {

/// The keys that hold a record's own host and clock. A record that lacks one takes the next that it has.
struct JsonRoles {
    JsonNesting nesting;
    std::vector<std::string> hostKeys;
    std::vector<std::string> clockKeys;
    bool followsCounters = false;
};

/// An object, with the members that could be its clock and its host. It is reused from record to record.
class JsonRecord {
public:
    struct Clock {
        const JsonMember* member = nullptr;
        ClockText text;
    };

    void read(std::string_view text) {
        members_ = reader_.read(text);
        ownMembers_ = members_.size();
        findRoles();
        if (hosts_.empty()) {
            addInnerMembers();
            findRoles();
        }
    }

    [[nodiscard]] std::span<const JsonMember> members() const { return std::span(members_).first(ownMembers_); }
    [[nodiscard]] const std::deque<Clock>& clocks() const { return clocks_; }
    /// The members whose value is a host in one of the clocks.
    [[nodiscard]] const std::vector<const JsonMember*>& hosts() const { return hosts_; }
    /// Null unless it has that key, with a value that could be a name.
    [[nodiscard]] const JsonMember* name(std::string_view key) const {
        const auto found = std::ranges::find(members_, key, &JsonMember::key);
        return found != members_.end() && isName(*found) ? &*found : nullptr;
    }

private:
    static bool isName(const JsonMember& member) {
        return (member.kind == JsonMember::Kind::String || member.kind == JsonMember::Kind::Number) &&
               !member.text.empty();
    }

    /// Logging libraries put what a program adds under a key such as "context".
    void addInnerMembers() {
        for (std::size_t index = 0; index < ownMembers_; ++index) {
            if (members_[index].kind == JsonMember::Kind::Object) {
                for (JsonMember& inner : reader_.read(members_[index].text)) {
                    inner.key = members_[index].key + '.' + inner.key;
                    members_.push_back(std::move(inner));
                }
            }
        }
    }

    void findRoles() {
        constexpr std::size_t mostClocks = 16;
        clocks_.clear();
        hosts_.clear();
        for (const JsonMember& member : members_) {
            if (member.text.starts_with('{') && clocks_.size() < mostClocks) {
                Clock& clock = clocks_.emplace_back();
                clock.member = &member;
                const std::size_t length = clock.text.read(member.text);
                if (length == 0) {
                    clocks_.pop_back();
                }
            }
        }
        for (const JsonMember& member : members_) {
            if (isName(member) &&
                std::ranges::any_of(clocks_, [&](const Clock& clock) { return clock.text.names(member.text); })) {
                hosts_.push_back(&member);
            }
        }
    }

    JsonObjectReader reader_;
    std::vector<JsonMember> members_;
    std::size_t ownMembers_ = 0;
    std::deque<Clock> clocks_;
    std::vector<const JsonMember*> hosts_;
};

class JsonLogReader final : public LogScanner {
public:
    JsonLogReader(const JsonRoles& roles, LogBuilder& builder)
        : roles_(roles), builder_(&builder), splitter_(roles.nesting) {}

    void read(LineReader& lines) override {
        splitter_.read(lines, [this](const JsonChunk& chunk) { readChunk(chunk); });
    }

    void finish() override {
        splitter_.finish([this](const JsonChunk& chunk) { readChunk(chunk); });
    }

    [[nodiscard]] std::unique_ptr<LogScanner> copyFor(LogBuilder& builder) const override {
        auto copy = std::make_unique<JsonLogReader>(*this);
        copy->builder_ = &builder;
        return copy;
    }

private:
    void readChunk(const JsonChunk& chunk) {
        record_.read(chunk.text);
        if (const Own usual = usualOwn(); usual.host != nullptr && usual.clock != nullptr) {
            add(roles_.followsCounters ? dueInstead(usual) : usual, chunk);
        } else if (builder_->partsRuns(chunk.text)) {
            builder_->endRun();
        } else {
            builder_->skip(chunk.line, chunk.lines);
        }
    }

    struct Own {
        const JsonMember* host = nullptr;
        const JsonRecord::Clock* clock = nullptr;
    };

    [[nodiscard]] Own usualOwn() const {
        Own own;
        for (const std::string& key : roles_.hostKeys) {
            own.host = own.host != nullptr ? own.host : record_.name(key);
        }
        if (own.host == nullptr && !record_.hosts().empty()) {
            own.host = record_.hosts().front();
        }
        const auto rank = [this](const JsonRecord::Clock& clock) {
            return std::ranges::find(roles_.clockKeys, clock.member->key);
        };
        const auto clock = std::ranges::min_element(record_.clocks(), {}, rank);
        if (own.host != nullptr && clock != record_.clocks().end() &&
            (rank(*clock) != roles_.clockKeys.end() || clock->text.names(own.host->text))) {
            own.clock = &*clock;
        }
        return own;
    }

    [[nodiscard]] Own dueInstead(const Own& usual) const {
        if (builder_->isDue(usual.host->text, usual.clock->text)) {
            return usual;
        }
        for (const JsonRecord::Clock& clock : record_.clocks()) {
            for (const JsonMember* host : record_.hosts()) {
                if (builder_->isDue(host->text, clock.text)) {
                    return {.host = host, .clock = &clock};
                }
            }
        }
        return usual;
    }

    [[nodiscard]] const JsonMember* labelMember(const Own& own) const {
        for (const char* name : {"message", "msg", "event", "label", "text", "description", "tag", "action", "type"}) {
            for (const JsonMember& member : record_.members()) {
                if (qstricmp(member.key.c_str(), name) == 0 && &member != own.host && &member != own.clock->member) {
                    return &member;
                }
            }
        }
        return nullptr;
    }

    void add(const Own& own, const JsonChunk& chunk) {
        const EventId event = builder_->add(own.host->text, own.clock->text, chunk.line);
        if (!chunk.prefix.empty()) {
            builder_->addField(event, "prefix", chunk.prefix);
        }
        const JsonMember* label = labelMember(own);
        std::string words = label != nullptr ? label->text : "";
        for (const JsonMember& member : record_.members()) {
            if (&member != own.host && &member != own.clock->member && &member != label) {
                builder_->addField(event, member.key, member.text);
            }
            if (label != nullptr && member.key == "Body" && member.kind == JsonMember::Kind::Object &&
                member.text != "{}") {
                words += ' ' + member.text;
            }
        }
        builder_->setLabel(event, words);
    }

    JsonRoles roles_;
    LogBuilder* builder_;
    JsonSplitter splitter_;
    JsonRecord record_;
};

/// The keys that the sample's records offer at that nesting, the likeliest by their names first.
std::pair<JsonRoles, std::size_t> surveyJson(std::string_view sample, JsonNesting nesting) {
    static const QRegularExpression clockName("clock|^vc|vector", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression hostName(
        "^(?!.*(from|to|peer|dest|send|receiv)).*(host|process|ident|node|pid|actor|^id$)",
        QRegularExpression::CaseInsensitiveOption);
    constexpr std::size_t mostKeys = 32;
    JsonRoles roles{.nesting = nesting};
    const auto note = [](std::vector<std::string>& keys, const std::string& key) {
        if (keys.size() < mostKeys && std::ranges::count(keys, key) == 0) {
            keys.push_back(key);
        }
    };
    std::size_t records = 0;
    JsonRecord record;
    LineReader lines(sample);
    splitJson(lines, nesting, [&](const JsonChunk& chunk) {
        record.read(chunk.text);
        records += record.hosts().empty() ? 0 : 1;
        for (const JsonMember* host : record.hosts()) {
            note(roles.hostKeys, host->key);
            for (const JsonRecord::Clock& clock : record.clocks()) {
                if (clock.text.names(host->text)) {
                    note(roles.clockKeys, clock.member->key);
                }
            }
        }
    });
    std::ranges::stable_partition(roles.hostKeys,
                                  [](const std::string& key) { return fromUtf8(key).contains(hostName); });
    std::ranges::stable_partition(roles.clockKeys,
                                  [](const std::string& key) { return fromUtf8(key).contains(clockName); });
    return {roles, records};
}

std::vector<std::string> withFirst(std::vector<std::string> keys, std::size_t first) {
    const auto chosen = keys.begin() + static_cast<std::ptrdiff_t>(first);
    std::rotate(keys.begin(), chosen, chosen + 1);
    return keys;
}

} // namespace

std::vector<LogLayout> jsonLayouts(const LogSample& sample) {
    constexpr int deepest = 3;
    constexpr std::size_t mostTried = 4;
    // The nesting that finds the most records is the one; a record a line is preferred, as it survives a broken one.
    auto best = surveyJson(sample.text, {});
    for (int nesting = 0; nesting <= deepest; ++nesting) {
        auto survey = surveyJson(sample.text, nesting);
        if (survey.second > best.second) {
            best = std::move(survey);
        }
    }
    const JsonRoles& offered = best.first;
    std::vector<LogLayout> layouts;
    for (std::size_t clock = 0; clock < std::min(offered.clockKeys.size(), mostTried); ++clock) {
        for (std::size_t host = 0; host < std::min(offered.hostKeys.size(), mostTried); ++host) {
            addBothWays(layouts, sample, [&](bool followsCounters) {
                const JsonRoles roles{.nesting = offered.nesting,
                                      .hostKeys = withFirst(offered.hostKeys, host),
                                      .clockKeys = withFirst(offered.clockKeys, clock),
                                      .followsCounters = followsCounters};
                return [roles](LogBuilder& builder) { return std::make_unique<JsonLogReader>(roles, builder); };
            });
        }
    }
    return layouts;
}

} // namespace lightcone
