/**
 * The chosen value of a group of radio buttons.
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export function chosen(form, name) {
  return String(new FormData(form).get(name) ?? '');
}

/**
 * Ticks the radio buttons and switches that match `values`.
 * @param {HTMLFormElement} form
 * @param {Record<string, string>} values
 */
export function choose(form, values) {
  for (const input of form.querySelectorAll('input')) {
    if (input.name in values) input.checked = values[input.name] === input.value;
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {() => void} handler
 */
export function onSubmit(form, handler) {
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    handler();
  });
}
