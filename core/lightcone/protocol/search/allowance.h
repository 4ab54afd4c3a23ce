#pragma once

#include <lightcone/protocol/search/search.h>

#include <memory_resource>

/// The parts of `explore`.
namespace lightcone::protocol::search {

/// Ends a search before it has an answer.
struct Interruption : std::exception {
    explicit Interruption(SearchResult::Ending why) : ending(why) {}

    SearchResult::Ending ending;
};

/// The time and the memory that a search may use. Its tables allocate from here, and it throws `Interruption` once
/// either is used up or the search is cancelled.
class Allowance final : public std::pmr::memory_resource {
public:
    using Clock = std::chrono::steady_clock;

    /// It reports that effort, as it then is, to the request's callback.
    Allowance(const SearchRequest& request, const Effort& effort)
        : request_(&request), effort_(&effort), deadline_(Clock::now() + request.time) {}

    /// A unit is about one step that is already known.
    void spend(std::uint64_t units) {
        work_ += units;
        if (work_ >= nextLook_) {
            lookAtClock();
        }
    }
    /// The same on every machine, so turns that are measured by it are too.
    [[nodiscard]] std::uint64_t work() const { return work_; }
    /// The time is up that long from now.
    void renew(Clock::duration time) { deadline_ = Clock::now() + time; }
    /// Counts memory that is allocated elsewhere.
    void charge(std::size_t bytes);

private:
    void lookAtClock();
    void* do_allocate(std::size_t bytes, std::size_t alignment) override;
    void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override;
    [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

    const SearchRequest* request_;
    const Effort* effort_;
    Clock::time_point deadline_;
    Clock::time_point nextReport_;
    std::uint64_t work_ = 0;
    std::uint64_t nextLook_ = 0;
    std::size_t bytes_ = 0;
};

} // namespace lightcone::protocol::search
