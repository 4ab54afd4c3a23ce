-- The first process is a server that grants one request at a time, oldest first.
problem = "mutex"
channels = "any"
promises = {"exclusion", "all-served"}

local SERVER = 1

function start()
  if me == SERVER then state.waiting = {} end
end

-- Every process

function input.request()
  send(SERVER, "request")
end

function receive.grant()
  output("enter")
end

function input.leave()
  send(SERVER, "release")
end

-- The server

local function grant_next()
  if state.holder or #state.waiting == 0 then return end
  state.holder = table.remove(state.waiting, 1)
  send(state.holder, "grant")
end

function receive.request(from)
  table.insert(state.waiting, from)
  grant_next()
end

function receive.release(from)
  if state.holder == from then state.holder = nil end
  grant_next()
end
