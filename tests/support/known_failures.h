#pragma once

#include <lightcone/protocol/search/search.h>

#include <QByteArray>

namespace lightcone::testing {

/// A scenario in which the search must find a failure. The tests check that it does, and the benchmarks how soon.
struct KnownFailure {
    const char* name;
    const char* property;
    protocol::Bounds bounds;
    const char* protocol;
    int processes; ///< Named A, B and so on.
    QByteArray lines;

    [[nodiscard]] QByteArray text() const {
        QByteArray text = QByteArray("protocol ") + protocol + '\n';
        for (int process = 0; process < processes; ++process) {
            text += QByteArray("process ") + static_cast<char>('A' + process) + '\n';
        }
        return text + lines;
    }
};

inline std::vector<KnownFailure> knownFailures() {
    const QByteArray proposals = "until 900\nA: propose(x)\nC: propose(y)\n";
    const QByteArray oldTerms = "flaw commit-old-terms\nuntil 900\n";
    const QByteArray timeouts = oldTerms + "A: timeout()\nA: propose(x)\nA: timeout()\nA: timeout()\n"
                                           "C: timeout()\nC: propose(y)\nC: timeout()\nC: timeout()\n";
    const QByteArray crashes =
        oldTerms + "A: timeout()\nA: propose(x)\nA: crash()\nA: restart()\nA: timeout()\nA: timeout()\nA: crash()\n"
                   "C: timeout()\nC: propose(y)\nC: crash()\nC: restart()\nC: timeout()\nC: timeout()\n";
    return {
        {"snapshot without FIFO",
         "conserved",
         {},
         "chandy-lamport",
         2,
         "channels any\nA: transfer(B, 3)\nA: snapshot(s)\n"},
        {"Lamport's mutex without FIFO",
         "exclusion",
         {},
         "lamport-mutex",
         3,
         "channels any\nA: request(100)\nC: request(100)\n"},
        {"two-phase commit blocks", "all-decide", {.crashes = 1, .timeouts = 1}, "two-phase-commit", 3, "A: begin()\n"},
        {"forget-vote, stated",
         "one-leader",
         {},
         "raft",
         3,
         "flaw forget-vote\nuntil 900\nA: timeout()\nB: crash()\nB: restart()\nC: timeout()\n"},
        {"forget-vote among 5",
         "one-leader",
         {.crashes = 1, .timeouts = 2},
         "raft",
         5,
         "flaw forget-vote\nuntil 900\n"},
        {"any-log-wins, stated",
         "agreement",
         {},
         "raft",
         3,
         "flaw any-log-wins\nuntil 900\nA: timeout()\nA: propose(x)\nC: timeout()\nC: timeout()\nC: propose(y)\n"},
        {"any-log-wins among 5", "agreement", {.timeouts = 3}, "raft", 5, "flaw any-log-wins\n" + proposals},
        {"figure 8, timeouts stated", "agreement", {}, "raft", 3, timeouts},
        {"figure 8, crashes stated", "agreement", {}, "raft", 3, crashes},
        {"figure 8, only proposals", "agreement", {.timeouts = 6}, "raft", 3, "flaw commit-old-terms\n" + proposals},
        {"figure 8 among 5, timeouts stated", "agreement", {}, "raft", 5, timeouts},
        {"figure 8 among 5, crashes stated", "agreement", {}, "raft", 5, crashes},
        {"figure 8 among 5, only proposals",
         "agreement",
         {.timeouts = 8},
         "raft",
         5,
         "flaw commit-old-terms\n" + proposals},
        {"forget-promise", "agreement", {.crashes = 1}, "paxos", 3, "flaw forget-promise\n" + proposals},
        {"ignore-accepted", "agreement", {}, "paxos", 3, "flaw ignore-accepted\n" + proposals},
    };
}

} // namespace lightcone::testing
