// Sends a form's text area as a file, since an ordinary field is cut short.
export default function (form, act) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    event.stopPropagation();
    const bytes = new TextEncoder().encode(form.querySelector("textarea").value);
    const fits = bytes.length <= Number(form.dataset.limit);
    act({ file: fits ? btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) : null });
  });
}
