/** Hands a text to the browser as a file. */
export function download(file: string, text: string): void {
  const link = document.createElement('a');
  // As text/plain, some browsers would add .txt to its name.
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = file;
  link.click();
  URL.revokeObjectURL(link.href);
}
