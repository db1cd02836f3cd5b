const form = document.querySelector("#order");

function lineCents(input) {
  return Number(input.value) * Number(input.dataset.cents);
}

function money(cents) {
  return (cents / 100).toFixed(2);
}

form.addEventListener("input", () => {
  const inputs = [...form.querySelectorAll("input")];
  const total = inputs.reduce((sum, input) => sum + lineCents(input), 0);
  form.total.value = money(total);
});
