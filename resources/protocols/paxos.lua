-- Paxos for one value, at index 1. Every process is a proposer, an acceptor and a learner.
problem = "consensus"
channels = "any"
promises = {"one-leader", "agreement"}
flaws = {"forget-promise", "ignore-accepted"}

function start()
  if flaw["forget-promise"] then disk.promised, disk.accepted = nil, nil end
end

-- What a process tells itself needs no message.
local function tell(to, kind, body)
  if to == me then receive[kind](me, body) else send(to, kind, body) end
end

local function tell_all(kind, body)
  broadcast(kind, body)
  tell(me, kind, body)
end

-- True once: when this process makes the set a majority.
local function completes_majority(set, p)
  if set[p] then return false end
  set[p] = true
  local count = 0
  for _ in pairs(set) do count = count + 1 end
  return count == n // 2 + 1
end

-- The proposer

function input.timeout()
  disk.ballot = (math.max(disk.ballot or 0, disk.promised or 0) + n - 1) // n * n + me -- no other process has it
  state.phase, state.promises, state.accepts, state.best = "preparing", {}, {}, nil
  tell_all("prepare", {ballot = disk.ballot})
end

local function ask_to_accept()
  local value = state.best and not flaw["ignore-accepted"] and state.best.value or state.wish
  if not value then return end
  state.phase = "accepting"
  tell_all("accept", {ballot = disk.ballot, value = value})
end

function input.propose(value)
  state.wish = value
  if state.phase == "leading" then ask_to_accept() elseif state.phase ~= "preparing" then input.timeout() end
end

function receive.promise(from, body)
  if state.phase ~= "preparing" or body.ballot ~= disk.ballot then return end
  if body.accepted and body.accepted.ballot > (state.best and state.best.ballot or 0) then state.best = body.accepted end
  if completes_majority(state.promises, from) then
    state.phase = "leading"
    output("leader", disk.ballot)
    ask_to_accept()
  end
end

function receive.accepted(from, body)
  if state.phase == "accepting" and body.ballot == disk.ballot and completes_majority(state.accepts, from) then
    tell_all("chosen", {value = body.value})
  end
end

-- The acceptor

local function keeps_to(ballot)
  if ballot < (disk.promised or 0) then return false end
  disk.promised = ballot
  if state.phase and ballot > disk.ballot then
    state.phase, state.promises, state.accepts, state.best = nil, nil, nil, nil
    hint("follower")
  end
  return true
end

function receive.prepare(from, body)
  if keeps_to(body.ballot) then tell(from, "promise", {ballot = body.ballot, accepted = disk.accepted}) end
end

function receive.accept(from, body)
  if not keeps_to(body.ballot) then return end
  disk.accepted = body
  tell(from, "accepted", body)
end

-- The learner

function receive.chosen(from, body)
  if disk.chosen ~= body.value then output("commit", 1, body.value) end
  disk.chosen = body.value
end
