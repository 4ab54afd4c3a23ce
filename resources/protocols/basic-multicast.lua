-- Send to everybody, and deliver whatever arrives. It promises no order at all.
problem = "multicast"
channels = "any"
promises = {"once", "all-delivered"}

function input.multicast(m)
  output("deliver", m)
  broadcast("data", {m = m})
end

function receive.data(from, body)
  output("deliver", body.m)
end
