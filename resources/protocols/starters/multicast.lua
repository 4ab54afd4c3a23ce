-- This delivers in order only while the network is kind. Make it keep its promise.
problem = "multicast"
channels = "any"
promises = {"once", "fifo", "all-delivered"}

function input.multicast(m)
  broadcast("data", {m = m})
  output("deliver", m)
end

function receive.data(from, body)
  output("deliver", body.m)
end
