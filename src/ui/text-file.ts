/** `FileReader` is used over `File.text()` because it also honours a UTF-16 byte-order mark. */
export const textFile = (file: File): { name: string; size: number; text(): Promise<string> } => ({
  name: file.name,
  size: file.size,
  text: () =>
    new Promise((resolve, reject) => {
      const reader = new FileReader();
      reader.onload = () => resolve(String(reader.result));
      reader.onerror = () => reject(reader.error);
      reader.readAsText(file);
    }),
});
