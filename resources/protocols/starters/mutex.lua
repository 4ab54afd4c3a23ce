-- This asks everybody, and whoever is not inside agrees. Make it safe when two ask at once.
problem = "mutex"
channels = "any"
promises = {"exclusion", "all-served"}

function start()
  state.waiting = {}
end

function input.request()
  state.missing = #peers
  broadcast("ask")
end

function receive.ask(from)
  if state.inside then table.insert(state.waiting, from) else send(from, "agree") end
end

function receive.agree()
  state.missing = state.missing - 1
  if state.missing == 0 then
    state.inside = true
    output("enter")
  end
end

function input.leave()
  state.inside = false
  for _, p in ipairs(state.waiting) do send(p, "agree") end
  state.waiting = {}
end
