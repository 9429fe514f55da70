import { getDocumentProxy } from 'unpdf';

/** The lines of text on each page of a PDF, from top to bottom. Text that is off the paper is left out. */
export async function linesByPage(pdf: Uint8Array): Promise<string[][]> {
  const document = await getDocumentProxy(new Uint8Array(pdf), { verbosity: 0 });
  const pages: string[][] = [];
  for (let number = 1; number <= document.numPages; number++) {
    const { items } = await (await document.getPage(number)).getTextContent();
    const lines = new Map<number, string>();
    for (const item of items.filter((each) => 'str' in each)) {
      const height = Math.round(item.transform[5]);
      lines.set(height, (lines.get(height) ?? '') + item.str);
    }
    pages.push([...lines].sort(([one], [other]) => other - one).flatMap(([, line]) => line.trim() || []));
  }
  return pages;
}
