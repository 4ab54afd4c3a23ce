-- This decides on the first vote that comes back. Make it wait for all of them.
problem = "commit"
channels = "any"
promises = {"agreement", "validity", "all-decide"}

local function vote()
  local answer = state.refuses and "no" or "yes"
  output("vote", answer)
  return answer
end

function input.refuse()
  state.refuses = true
end

function input.begin()
  vote()
  broadcast("prepare")
end

function receive.prepare(from)
  send(from, "vote", {answer = vote()})
end

function receive.vote(from, body)
  if state.decision then return end
  state.decision = body.answer == "yes" and "commit" or "abort"
  output("decide", state.decision)
  broadcast("decision", {decision = state.decision})
end

function receive.decision(from, body)
  output("decide", body.decision)
end
