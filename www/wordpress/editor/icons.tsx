function createIcon(path: string) {
  return (
    <svg viewBox="0 0 24 24" width="24" height="24" aria-hidden="true" focusable="false">
      <path d={path} fill="none" stroke="currentColor" strokeWidth="1.5" strokeLinecap="round" strokeLinejoin="round" />
    </svg>
  );
}

export const blockIcon = createIcon("M4 4.5h16v15H4zM7.5 9h.5m3 0h5.5M7.5 12h.5m3 0h5.5M7.5 15h.5m3 0h3");
export const pinIcon = createIcon("M9 5h6m-5 0v5l-3 4h10l-3-4V5m-2 9v5");
export const dropIcon = createIcon("m7 7 10 10M17 7 7 17");
