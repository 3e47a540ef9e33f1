// The box at the bottom of the page.

const box = document.getElementById("course-message");
const text = box.querySelector("[role=status]");
const bar = box.querySelector("progress");
const choices = document.getElementById("course-choices");

/** Say what is going on. With no `fraction`, the bar only shows that something is. */
export function showProgress(words, fraction) {
  showMessage(words);
  bar.hidden = false;
  if (fraction === undefined) {
    bar.removeAttribute("value");
  } else {
    bar.value = fraction;
  }
}

/** `buttons` maps each button's label to what it does. */
export function showMessage(words, buttons = {}) {
  box.hidden = false;
  bar.hidden = true;
  text.textContent = words;
  choices.replaceChildren();
  for (const [label, action] of Object.entries(buttons)) {
    const button = document.createElement("button");
    button.textContent = label;
    button.onclick = action;
    choices.append(button);
  }
}

export function hideMessage() {
  box.hidden = true;
}
