#include <lightcone/protocol/search/allowance.h>

namespace lightcone::protocol::search {

void Allowance::charge(std::size_t bytes) {
    if (bytes > request_->bytes - bytes_) {
        throw Interruption(SearchResult::Ending::OutOfMemory);
    }
    bytes_ += bytes;
}

void Allowance::lookAtClock() {
    nextLook_ = work_ + 1000;
    const Clock::time_point now = Clock::now();
    if (now >= deadline_) {
        throw Interruption(SearchResult::Ending::OutOfTime);
    }
    if (request_->progress && now >= nextReport_) {
        nextReport_ = now + std::chrono::milliseconds(50);
        const bool goesOn = request_->progress(*effort_);
        if (!goesOn) {
            throw Interruption(SearchResult::Ending::Cancelled);
        }
    }
}

void* Allowance::do_allocate(std::size_t bytes, std::size_t alignment) {
    charge(bytes);
    return std::pmr::new_delete_resource()->allocate(bytes, alignment);
}

void Allowance::do_deallocate(void* block, std::size_t bytes, std::size_t alignment) {
    bytes_ -= bytes;
    std::pmr::new_delete_resource()->deallocate(block, bytes, alignment);
}

} // namespace lightcone::protocol::search
