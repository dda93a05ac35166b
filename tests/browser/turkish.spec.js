import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { createJsonFile, expect, PAGE_URL, test } from "./fixtures.js";
import { addWorkerStub, setWorkerMode } from "./worker-stub.js";

test.use({ locale: "tr-TR" });

test.beforeEach(async ({ app }) => {
  await addWorkerStub(app.page.context());
  await app.loadUrl();
});

/** Matches the entire alert, so that an English cause anywhere in it fails. */
const expectWarning = (app, expectedMessage) => expect(app.alert).toHaveText(`${expectedMessage} Kapat`);

test("the interface defaults to the browser's locale, and stores only an explicit choice", async ({ app }) => {
  await expect(app.getSlider("İlk paragraf")).toBeVisible();
  await expect(app.article).toHaveAttribute("lang", "tr");
  await app.pasteText("Gizli bir metin.");
  await app.getButton("English").click();
  await app.expectMarks(["Gizli bir metin."]);
  await app.loadUrl();
  await expect(app.getSlider("First paragraph")).toBeVisible();
  expect(await app.page.evaluate(() => ({ ...localStorage }))).toEqual({ "ozet.language": "en" });
});

test("link errors are localized", async ({ app }) => {
  const encodeText = (json) => gzipSync(json).toString("base64url");
  for (const [parameters, expectedCause] of [
    [`v=1&text=${encodeText('{"text": "Bir metin."}').slice(0, -9)}`, "Kesilmiş ya da değiştirilmiş."],
    [`v=1&text=${encodeText("{")}`, "Bozuk ya da başka türden (içindeki metnin biçimi hatalı)."],
    [`v=1&text=${encodeText(" ".repeat(21 << 20))}`, "İçeriği 20 MB sınırını aşıyor."],
    ["v=2", "ozet'in daha yeni bir sürümünden geliyor."],
    ["v=1&renk=mavi", "“renk” adında bir ayar yok."],
    ["v=1&ratio=7", "“ratio” ayarı 0 değerinden büyük ve en çok 1 olmalı; 7 verilmiş."],
  ]) {
    await app.followLink(`${PAGE_URL}#${parameters}`);
    await expectWarning(app, `Bu bağlantı açılmadı. ${expectedCause}`);
  }
});

test("preset errors are localized", async ({ app }) => {
  for (const [content, expectedCause] of [
    ["{", "Bozuk ya da başka türden (1. sütunda geçersiz JSON)."],
    ['{"version": 1, "options": {"mox": 1}}', "“mox” adında bir ayar yok."],
    ['{"version": 1, "options": {"keywords": "vapur"}}', "“keywords” ayarı bir liste olmalı."],
  ]) {
    await app.chooseFile("Ayarları yükle…", createJsonFile(content));
    await expectWarning(app, `Bu ayar dosyası yüklenmedi. ${expectedCause}`);
  }
});

test("the error for a preset opened as an exercise is localized", async ({ app }) => {
  await app.openView("Sınıf");
  await app.chooseFile("Alıştırma aç…", "tests/data/stored/preset-1.json");
  await expectWarning(app, "Bu alıştırma açılmadı. Bozuk ya da başka türden (“lang” alanı yok).");
});

test("corpus line errors are localized", async ({ app }) => {
  await app.openView("Derlem");
  await app.dropFile("derlem.jsonl", '{"id": 1}\n{\n{"id": 3, "text": "Bir metin."}');
  await expect(app.page.getByRole("listitem")).toHaveText([
    "1. satır sayılmadı. Biçimi hatalı (“text” alanı yok).",
    "2. satır sayılmadı. Biçimi hatalı (1. sütunda geçersiz JSON).",
    "3. satır sayılmadı. Ölçüm için gereken “extracts” ya da “abstracts” alanı yok.",
  ]);
});

test("the error for a truncated DOCX is localized, and follows a change of locale", async ({ app }) => {
  await app.dropFile("sis.docx", readFileSync("tests/data/files/tr-sis.docx").subarray(0, 900));
  await expectWarning(app, "“sis.docx” açılmadı. Bozuk ya da eksik.");
  await app.getButton("English").click();
  await expect(app.alert).toHaveText("“sis.docx” was not opened. It is damaged or cut short. Close");
});

test("the error for an invalid background is localized", async ({ app }) => {
  await app.methodSelect.selectOption("tf-idf");
  await app.chooseFile("Dosya seç…", createJsonFile("{}"));
  await expect(app.alert).toHaveText(
    "Bu arka plan dosyası kullanılamıyor. Bir arka plan dosyası değil. Böyle bir dosyayı “ozet background” komutu oluşturur.",
  );
});

test("the error for a worker crash is localized", async ({ app }) => {
  await setWorkerMode(app.page, "crash");
  await app.pasteText("Baykuşlar gece avlanır.");
  await expect(app.alert).toHaveText(
    "Özet çıkarılamadı. Belleğin tükenmesi gibi beklenmeyen bir hata oluştu. Metniniz olduğu gibi duruyor. Yeniden dene",
  );
});
