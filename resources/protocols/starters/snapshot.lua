-- This records what each process holds, and forgets what is on its way. Make it count every token.
problem = "snapshot"
channels = "fifo"
promises = {"conserved", "finishes"}

function start()
  state.tokens = tokens
end

function input.transfer(to, amount)
  state.tokens = state.tokens - amount
  send(to, "payment", {amount = amount})
end

function receive.payment(from, body)
  state.tokens = state.tokens + body.amount
end

function receive.record(from, body)
  output("record", body.name, state.tokens)
  output("done", body.name)
end

function input.snapshot(name)
  receive.record(me, {name = name})
  broadcast("record", {name = name})
end
