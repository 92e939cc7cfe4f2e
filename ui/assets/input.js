// Streamlit runs this again whenever it draws it anew.
if (!window.dwInput) {
  window.dwInput = true;

  // By a double click's second half, the page may have put another button under the pointer.
  addEventListener("click", event => {
    const button = event.target.closest?.(".stButton button, .stFormSubmitButton button");
    if (button && event.detail > 1) event.stopPropagation();
  }, true);

  // Streamlit sends a form on Enter in a text field, and not in a list that is closed.
  addEventListener("keydown", event => {
    const form = event.target.closest?.('[class*="st-key-tool-form-"]');
    const isClosedList = event.target.matches?.('[role="combobox"]:not([aria-expanded="true"])');
    if (event.key !== "Enter" || event.isComposing || !form || !isClosedList) return;
    event.stopPropagation();
    form.querySelector(".stFormSubmitButton button").click();
  }, true);
}
