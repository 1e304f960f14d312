; Conway's life between two segments, with SETcc in place of branches.
; expect: 4FE5
%define FRAMES 5400
%include "frame.inc"
frame:  mov ax, cs
        add ax, 1000h
        mov fs, ax
        imul bx, bp, 1237
        mov dword [fs:bx], 01000101h
        mov word [fs:bx + 321], 0101h
.cell:  mov al, [fs:di - 321]
        add al, [fs:di - 320]
        add al, [fs:di - 319]
        add al, [fs:di - 1]
        add al, [fs:di + 1]
        add al, [fs:di + 319]
        add al, [fs:di + 320]
        add al, [fs:di + 321]
        or al, [fs:di]
        cmp al, 3
        sete al
        stosb
        test di, di
        jnz .cell
        push ds
        push es
        push es
        push fs
        pop es
        pop ds
        xor si, si
        mov cx, 4000h
        rep movsd
        pop es
        pop ds
        ret
