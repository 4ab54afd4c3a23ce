-- Only the holder of the token may enter. It rests until a wish, sent round the ring, catches up with it.
problem = "mutex"
channels = "fifo"
promises = {"exclusion", "all-served"}

local function successor()
  return me % n + 1
end

function start()
  -- A restart must not mint a second token.
  if me == 1 and not disk.minted then state.token = {hops = 0} end
  disk.minted = true
end

local function use_token()
  if state.inside then return end
  if state.wanting then
    state.wanting, state.inside = nil, true
    output("enter")
  elseif state.token.hops > 0 then
    send(successor(), "token", {hops = state.token.hops - 1})
    state.token = nil
  end
end

function input.request()
  state.wanting = true
  if state.token then use_token() else send(successor(), "wish", {by = me}) end
end

function input.leave()
  state.inside = nil
  use_token()
end

function receive.token(from, body)
  state.token = body
  use_token()
end

function receive.wish(from, body)
  if state.token then
    state.token.hops = math.max(state.token.hops, (body.by - me) % n)
    use_token()
  elseif body.by ~= me then -- a wish that comes home has driven the token here before it
    send(successor(), "wish", body)
  end
end
