-- Each process commits the first value that it hears of. Make all agree when two propose at once.
problem = "consensus"
channels = "any"
promises = {"one-leader", "agreement"}

function receive.value(from, body)
  if disk.value then return end
  disk.value = body.value
  output("commit", 1, body.value)
end

function input.propose(value)
  if disk.value then return end
  receive.value(me, {value = value})
  broadcast("value", {value = value})
end

function input.timeout()
end
