// The front page sends the text or the file to api/file, once for the view and once for each download.
(() => {
  const MESSAGES = {
    empty: { hr: "Zalijepite tekst ili odaberite datoteku.", en: "Paste a text or choose a file." },
    working: { hr: "Obrada je u tijeku…", en: "Working…" },
    done: { hr: "Gotovo.", en: "Done." },
    large: { hr: "Tekst je prevelik. Ograničenje u bajtovima: ", en: "The text is too large. The limit in bytes: " },
    busy: { hr: "Usluga je zauzeta. Pokušajte ponovno.", en: "The service is busy. Try again." },
    refused: { hr: "Obrada nije uspjela: ", en: "This could not be resolved: " },
    offline: { hr: "Usluga nije dostupna.", en: "The service cannot be reached." },
  };
  const [form, text, file, model, error, status, result, view, downloads, example] =
    "form text file model error status result view downloads example".split(" ").map((id) => document.getElementById(id));
  const say = (message) => MESSAGES[message][document.documentElement.lang];
  let shown = null; // the input behind the view, which the downloads use even after the form has changed
  let viewing = new AbortController();

  function setLanguage(lang) {
    document.documentElement.lang = lang;
    for (const element of document.querySelectorAll("[data-hr]")) element.textContent = element.dataset[lang];
    for (const button of document.querySelectorAll(".languages button")) {
      button.setAttribute("aria-pressed", button.lang === lang);
    }
    document.title = document.querySelector("h1").textContent;
  }

  async function request(input, to, signal) {
    if (input.body.size > Number(file.dataset.limit)) throw new Error(say("large") + file.dataset.limit);
    const query = new URLSearchParams({ ...input.query, to, ui: document.documentElement.lang });
    const response = await fetch(`api/file?${query}`, { method: "POST", body: input.body, signal }).catch((cause) => {
      throw signal?.aborted ? cause : new Error(say("offline"));
    });
    if (response.ok) return response;
    if (response.status === 503) throw new Error(say("busy"));
    const { detail } = await response.json().catch(() => ({ detail: response.status }));
    throw new Error(say("refused") + detail);
  }

  async function reporting(work) {
    error.textContent = "";
    status.textContent = say("working");
    try {
      status.textContent = (await work()) || say("done");
    } catch (failure) {
      if (failure.name === "AbortError") return;
      status.textContent = "";
      error.textContent = failure.message;
    }
  }

  function show(input) {
    viewing.abort();
    viewing = new AbortController();
    result.hidden = true;
    shown = input;
    return reporting(async () => {
      if (!input) throw new Error(say("empty"));
      const page = await (await request(input, "html", viewing.signal)).text();
      view.replaceChildren(...new DOMParser().parseFromString(page, "text/html").querySelectorAll(".coref-view"));
      result.hidden = false;
    });
  }

  function download(format) {
    return reporting(async () => {
      const response = await request(shown, format);
      const link = document.createElement("a");
      link.download = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
      link.href = URL.createObjectURL(await response.blob());
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60000);
      return decodeURIComponent(response.headers.get("X-Coref-Dropped") ?? "");
    });
  }

  function currentInput() {
    const [chosen] = file.files;
    if (chosen) return { body: chosen, query: { model: model.value, name: chosen.name } };
    if (!text.value.trim()) return null;
    return { body: new Blob([text.value]), query: { model: model.value, encoding: "utf-8" } };
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    show(currentInput());
  });
  text.addEventListener("input", () => (file.value = ""));
  text.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  });
  file.addEventListener("change", () => file.files.length && form.requestSubmit());
  example.addEventListener("click", () => {
    [text.value, file.value] = [example.dataset.text, ""];
    form.requestSubmit();
  });
  downloads.addEventListener("click", ({ target }) => target.dataset.format && download(target.dataset.format));
  document.querySelector(".languages").addEventListener("click", ({ target }) => {
    if (!target.lang) return;
    setLanguage(target.lang);
    if (shown) show(shown);
  });

  example.hidden = !example.dataset.text;
  setLanguage(document.documentElement.lang);
  if (text.defaultValue) form.requestSubmit();
})();
