-- The first process asks for votes, and commits if all are yes. Whoever voted yes can only wait for its word.
problem = "commit"
channels = "any"
promises = {"agreement", "validity", "all-decide"}
timeouts = 1

local COORDINATOR = 1

local function decide(decision)
  if disk.decision then return end
  disk.decision = decision
  output("decide", decision)
  if me == COORDINATOR then
    cancel_timer("votes")
    broadcast(decision)
  end
end

local function vote()
  disk.vote = disk.refuses and "no" or "yes"
  output("vote", disk.vote)
  if disk.refuses then decide("abort") end
end

function start()
  if not disk.vote then return end
  if me == COORDINATOR then decide("abort") elseif not disk.decision then send(COORDINATOR, "ask") end
end

function input.refuse()
  disk.refuses = true
end

-- The participants

function receive.prepare()
  if disk.vote or disk.decision then return end
  vote()
  send(COORDINATOR, disk.vote)
end

function receive.commit() decide("commit") end
function receive.abort() decide("abort") end

-- The coordinator

function input.begin()
  if me ~= COORDINATOR then return send(COORDINATOR, "begin") end
  if disk.vote then return end
  vote()
  if disk.decision then return end
  state.yes = {}
  broadcast("prepare")
  set_timer("votes", 1000)
  receive.yes(me)
end
receive.begin = input.begin

function receive.yes(from)
  if disk.decision then return end
  state.yes[from] = true
  for p = 1, n do
    if not state.yes[p] then return end
  end
  decide("commit")
end

function receive.no() decide("abort") end
function timer.votes() decide("abort") end

function receive.ask(from)
  if disk.decision then send(from, disk.decision) end
end
