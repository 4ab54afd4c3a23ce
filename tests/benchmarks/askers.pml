/* Ricart-Agrawala as resources/protocols/ricart-agrawala.lua has it: each of N processes asks once, and messages arrive
 * in any order. Only exclusion is checked. */
typedef Peer { byte stamp; bit reply; bit deferred }
typedef Node { Peer peer[N]; byte clock, asked, missing; bit begun }

Node node[N];
byte inside;
hidden byte other, heard;

#define self node[_pid]
#define receives(from) \
  :: d_step { from < N && self.peer[from % N].stamp > 0 -> hear(from % N) } \
  :: d_step { from < N && self.peer[from % N].reply -> count(from % N) }

inline hear(from) {
  heard = self.peer[from].stamp;
  self.peer[from].stamp = 0;
  if :: heard > self.clock -> self.clock = heard :: else fi;
  if
  :: self.asked > 0 && self.asked * N + _pid < heard * N + from -> self.peer[from].deferred = 1
  :: else -> node[from].peer[_pid].reply = 1
  fi
}

inline count(from) {
  self.peer[from].reply = 0;
  self.missing--;
  if :: self.missing == 0 -> inside++; assert(inside == 1) :: else fi
}

active [N] proctype asker() {
  do
  :: d_step { !self.begun ->
       self.begun = 1; self.clock++; self.asked = self.clock; self.missing = N - 1;
       for (other : 0 .. N - 1) { if :: other != _pid -> node[other].peer[_pid].stamp = self.asked :: else fi };
       skip }
  :: d_step { self.asked > 0 && self.missing == 0 ->
       inside--; self.asked = 0;
       for (other : 0 .. N - 1) {
         if :: self.peer[other].deferred -> self.peer[other].deferred = 0; node[other].peer[_pid].reply = 1 :: else fi
       };
       skip }
  receives(0) receives(1) receives(2) receives(3)
  od
}
