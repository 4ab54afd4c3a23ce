"use strict";
// Shows the index in one language, and hands that language on to the lessons.
const chooser = document.getElementById("language");

function showLanguage(code) {
  document.documentElement.lang = chooser.value = code;
  for (const span of document.querySelectorAll("span[lang]")) span.hidden = span.lang !== code;
  for (const link of document.links) link.hash = "lang=" + code;
  document.title = document.querySelector("h1 :not([hidden])").textContent;
  chooser.setAttribute("aria-label", document.querySelector("#languageLabel :not([hidden])").textContent);
}

chooser.hidden = false;
chooser.addEventListener("change", () => {
  showLanguage(chooser.value);
  history.replaceState(null, "", "#lang=" + chooser.value);
});
const asked = new URLSearchParams(location.hash.slice(1)).get("lang");
showLanguage([...chooser.options].some(option => option.value === asked) ? asked : chooser.value);
