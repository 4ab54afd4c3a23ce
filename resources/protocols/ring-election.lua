-- Chang and Roberts: a candidate goes round the ring, and only the highest comes back to itself.
-- A crash breaks the ring.
problem = "election"
channels = "fifo"
promises = {"agreement"}

local function successor()
  return #peers == 1 and peers[1] or me % n + 1
end

local function pass_on(candidate)
  state.participant = true
  send(successor(), "election", {candidate = candidate})
end

local function announce(leader)
  state.participant, state.leader = nil, leader
  output("leader", leader)
  send(successor(), "elected", {leader = leader})
end

function input.elect()
  if not state.participant then pass_on(me) end
end

function receive.election(from, body)
  if body.candidate == me then
    announce(me)
  elseif body.candidate > me then
    pass_on(body.candidate)
  else
    input.elect()
  end
end

function receive.elected(from, body)
  if body.leader ~= me then announce(body.leader) end
end
