-- Challenge all who rank higher. Whoever gets no answer in time is the leader.
problem = "election"
channels = "fifo"
promises = {"agreement"}
synchronous = true
timeouts = 3

function start()
  state.joined, state.won = {}, {} -- elections have names, so that an old answer cannot settle a new one
  if disk.elections then input.elect() else disk.elections = 0 end
end

local function follow(leader)
  if state.leader ~= leader then output("leader", leader) end
  state.leader = leader
end

function timer.answer()
  follow(me)
  broadcast("coordinator", {leader = me, election = state.election})
  state.election = nil
end

local function join(election)
  if state.joined[election] then return end
  state.joined[election], state.election = true, election
  cancel_timer("coordinator")
  for p = me + 1, n do send(p, "election", {election = election}) end
  if me == n then timer.answer() else set_timer("answer", 400) end
end

function input.elect()
  disk.elections = disk.elections + 1
  join(me .. "." .. disk.elections)
end
timer.coordinator = input.elect

function receive.election(from, body)
  send(from, "answer", body)
  join(body.election)
end

function receive.answer(from, body)
  if body.election ~= state.election then return end
  state.election = nil
  cancel_timer("answer")
  if not state.won[body.election] then set_timer("coordinator", 1200) end
end

function receive.coordinator(from, body)
  if body.leader < me then return input.elect() end
  if state.leader == me then -- my own announcement may arrive after this one, so I correct it
    for p = 1, me - 1 do send(p, "coordinator", body) end
  end
  state.won[body.election] = true
  cancel_timer("coordinator")
  follow(body.leader)
end
