-- Raft: elect a leader for a term, and let it copy its log to a majority.
problem = "consensus"
channels = "any"
promises = {"one-leader", "agreement"}
flaws = {"forget-vote", "any-log-wins", "commit-old-terms"}
quiet = {"heartbeat"}

local function term_at(index)
  return index > 0 and disk.log[index].term or 0
end

-- A script has no chance, so each process waits a different time.
local function wait_for_leader()
  set_timer("election", 750 + 250 * me)
end

local function become_follower()
  if state.role == "leader" then
    cancel_timer("heartbeat")
    wait_for_leader()
    hint("follower")
  end
  state.role, state.votes, state.next, state.match = "follower", nil, nil, nil
end

-- Steps down before a later term, and says whether the message is of the present one.
local function is_current(body)
  if body.term > disk.term then
    disk.term, disk.voted = body.term, nil
    become_follower()
  end
  return body.term == disk.term
end

local function commit_through(index)
  while state.commit < index do
    state.commit = state.commit + 1
    output("commit", state.commit, disk.log[state.commit].value)
  end
end

function start()
  disk.term, disk.log = disk.term or 0, disk.log or {}
  if flaw["forget-vote"] then disk.voted = nil end
  state.role, state.commit = "follower", 0
  wait_for_leader()
end

-- The leader

local function replicate(p)
  local before = state.next[p] - 1
  local entries = table.move(disk.log, before + 1, #disk.log, 1, {})
  send(p, state.match[p] == #disk.log and "heartbeat" or "append",
       {term = disk.term, index = before, index_term = term_at(before), entries = entries, commit = state.commit})
end

function timer.heartbeat()
  for _, p in ipairs(peers) do replicate(p) end
  set_timer("heartbeat", 400)
end

local function advance_commit()
  local copies = {#disk.log}
  for _, p in ipairs(peers) do table.insert(copies, state.match[p]) end
  table.sort(copies)
  local index = copies[#copies - n // 2] or 0 -- a majority has this much
  if term_at(index) == disk.term or flaw["commit-old-terms"] then commit_through(index) end
end

function input.propose(value)
  if state.role ~= "leader" then return end
  table.insert(disk.log, {term = disk.term, value = value})
  timer.heartbeat()
  advance_commit()
end

function receive.appended(from, body)
  if not is_current(body) or state.role ~= "leader" or body.index <= state.match[from] then return end
  state.match[from], state.next[from] = body.index, body.index + 1
  advance_commit()
end

function receive.refused(from, body)
  if not is_current(body) or state.role ~= "leader" then return end
  if body.index ~= state.next[from] - 1 or body.index <= state.match[from] then return end -- an old refusal
  state.next[from] = body.index
  replicate(from)
end

-- The follower

local function append(from, body)
  if is_current(body) then
    become_follower()
    wait_for_leader()
  end
  if body.term < disk.term or body.index > #disk.log or term_at(body.index) ~= body.index_term then
    send(from, "refused", {term = disk.term, index = body.index})
    return false
  end
  for offset, entry in ipairs(body.entries) do
    local index = body.index + offset
    while #disk.log >= index and term_at(index) ~= entry.term do table.remove(disk.log) end
    disk.log[index] = entry
  end
  commit_through(math.min(body.commit, body.index + #body.entries))
  return true
end

function receive.append(from, body)
  if append(from, body) then send(from, "appended", {term = disk.term, index = body.index + #body.entries}) end
end

-- The leader knows that this log is whole, so only a refusal would be news.
receive.heartbeat = append

-- Elections

function input.timeout()
  become_follower()
  disk.term, disk.voted = disk.term + 1, me
  state.role, state.votes = "candidate", {}
  wait_for_leader()
  broadcast("request_vote", {term = disk.term, index = #disk.log, index_term = term_at(#disk.log)})
  receive.vote(me, {term = disk.term})
end
timer.election = input.timeout

function receive.request_vote(from, body)
  local last = term_at(#disk.log)
  local is_up_to_date = body.index_term > last or (body.index_term == last and body.index >= #disk.log)
  if is_current(body) and (disk.voted or from) == from and (is_up_to_date or flaw["any-log-wins"]) then
    disk.voted = from
    wait_for_leader()
    send(from, "vote", {term = disk.term})
  elseif body.term < disk.term then
    send(from, "refused", {term = disk.term, index = 0})
  end
end

function receive.vote(from, body)
  if not is_current(body) or state.role ~= "candidate" then return end
  state.votes[from] = true
  local count = 0
  for _ in pairs(state.votes) do count = count + 1 end
  if count <= n // 2 then return end
  state.role, state.votes, state.next, state.match = "leader", nil, {}, {}
  for _, p in ipairs(peers) do state.next[p], state.match[p] = #disk.log + 1, 0 end
  output("leader", disk.term)
  cancel_timer("election")
  timer.heartbeat()
end
