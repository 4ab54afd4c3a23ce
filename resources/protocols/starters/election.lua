-- Whoever calls an election simply wins it. Make all agree when two call one at once.
problem = "election"
channels = "fifo"
promises = {"agreement"}

function input.elect()
  output("leader", me)
  broadcast("claim")
end

function receive.claim(from)
  output("leader", from)
end
